package dev.precedent.engine.knowledge;

import static java.util.stream.Collectors.joining;

import dev.precedent.model.PrecedentException;
import dev.precedent.model.Words;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;

/// Turns what a person typed into the one thing that it names.
public final class References {
    private References() {}

    /// Resolves an id, or a unique prefix of one, in any letter case.
    ///
    /// @param noun what is looked for, as in "decision"
    /// @param listing the command that lists them
    public static <T> T resolve(
            String reference,
            String noun,
            String listing,
            Function<String, List<T>> startingWith,
            Function<T, String> id) {
        String typed = reference.strip();
        if (typed.isEmpty()) {
            throw PrecedentException.badInput("Give the id of a %s. `%s` shows them.".formatted(noun, listing));
        }
        String quoted = Words.shorten(typed, 60);
        List<T> found = Stream.of(typed, typed.toLowerCase(Locale.ROOT))
                .distinct()
                .map(startingWith)
                .filter(candidates -> !candidates.isEmpty())
                .findFirst()
                .orElseThrow(
                        () -> PrecedentException.notFound("This project has no %s \"%s\". `%s` shows those that it has."
                                .formatted(noun, quoted, listing)));
        return found.stream()
                .filter(candidate -> found.size() == 1 || id.apply(candidate).equals(typed))
                .findFirst()
                .orElseThrow(() ->
                        PrecedentException.badInput("\"%s\" starts the id of more than one %s: %s. Type more of it."
                                .formatted(quoted, noun, found.stream().map(id).collect(joining(", ")))));
    }
}
