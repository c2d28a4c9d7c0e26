package dev.precedent.model.run;

import dev.precedent.model.chat.Prompt;
import dev.precedent.model.chat.Reply;
import org.jspecify.annotations.Nullable;

/// One call to the model.
///
/// @param text the reply, or as much of it as has streamed in
/// @param reply null until the model has finished
public record Exchange(
        String about, Prompt prompt, String text, @Nullable Reply reply) {}
