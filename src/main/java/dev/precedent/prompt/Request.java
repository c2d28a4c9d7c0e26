package dev.precedent.prompt;

import dev.precedent.model.chat.Prompt;
import dev.precedent.model.chat.Reply;
import java.util.Optional;
import java.util.function.Function;

/// A prompt together with the way to read its reply.
///
/// @param about what is being worked out, in words for a person
public record Request<T>(String about, Prompt prompt, Function<Reply, Parsed<T>> reader) {
    private static final double TEMPERATURE_STEP = 0.35;

    /// The same request, with a further reason to refuse a reply.
    Request<T> unless(Function<T, Optional<String>> objection) {
        return new Request<>(
                about,
                prompt,
                reader.andThen(parsed -> parsed instanceof Parsed.Usable<T>(T value)
                        ? objection
                                .apply(value)
                                .<Parsed<T>>map(Parsed.Unusable::new)
                                .orElse(parsed)
                        : parsed));
    }

    /// The same request for another try: the same prompt at the same temperature would only get the same reply.
    public Request<T> varied(int step) {
        return new Request<>(
                about,
                prompt.sampled(Math.min(1, prompt.temperature() + step * TEMPERATURE_STEP), prompt.seed() + step),
                reader);
    }
}
