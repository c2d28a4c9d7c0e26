package dev.precedent.testing;

import dev.precedent.model.chat.Message;
import dev.precedent.model.chat.Prompt;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Prompts for tests that care little what is asked.
public final class Prompts {
    private Prompts() {}

    public static Prompt asking(String text) {
        return asking(text, null, 16);
    }

    public static Prompt asking(String text, @Nullable String schema, int maxOutputTokens) {
        return new Prompt(
                List.of(Message.of(Message.Role.USER, "task", text)), schema, maxOutputTokens, 0, 7, List.of());
    }
}
