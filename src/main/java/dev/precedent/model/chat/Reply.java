package dev.precedent.model.chat;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.regex.Pattern;

/// The model's whole answer, with the server's own token counts.
///
/// @param cutOff whether it stopped at the output limit and not by itself
public record Reply(
        String text, int promptTokens, int outputTokens, long millis, boolean cutOff, List<ToolCall> calls) {
    /// Some chat templates open the tag themselves, so that only its end is in the reply.
    private static final Pattern REASONING = Pattern.compile(
            "(?s)\\A(\\s*<(think|thinking)>.*?(</\\2>|\\z)|(?!\\s*(```|\\{)).*?(?m:^)</think>(?m:$))\\s*");

    /// A stored reply may have no `calls`.
    public Reply {
        calls = requireNonNullElse(calls, List.of());
    }

    public Reply(String text, int promptTokens, int outputTokens, long millis, boolean cutOff) {
        this(text, promptTokens, outputTokens, millis, cutOff, List.of());
    }

    /// The text without the reasoning before it, which may hold drafts.
    public String answer() {
        return REASONING.matcher(text).replaceFirst("");
    }

    /// The text, and then each call on a line of its own.
    public String transcript() {
        return ToolCall.after(text, calls);
    }
}
