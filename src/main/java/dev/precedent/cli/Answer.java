package dev.precedent.cli;

import dev.precedent.cli.terminal.TextPage;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.Words;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/// What a command has to say. Commands return this and do not print it, which is what holds `--json` to one value.
///
/// @param shape what `--json` prints; null when the command has had standard output to itself
/// @param page what a person reads
/// @param problem for standard error, or an empty string
record Answer(@Nullable Object shape, Consumer<TextPage> page, ExitStatus status, String problem) {
    static final Answer NOTHING = new Answer(null, _ -> {}, ExitStatus.DONE, "");

    record Failure(String kind, String message) {}

    static Answer of(Object shape, Consumer<TextPage> page) {
        return new Answer(shape, page, ExitStatus.DONE, "");
    }

    static Answer failure(PrecedentException failure) {
        return failure(ExitStatus.of(failure.kind()), Words.of(failure.kind()), failure.getMessage());
    }

    static Answer failure(ExitStatus status, String kind, String message) {
        return new Answer(Map.of("error", new Failure(kind, message)), _ -> {}, status, message);
    }

    Answer ending(ExitStatus status, String problem) {
        return new Answer(shape, page, status, problem);
    }
}
