package dev.precedent.learning.guard;

import dev.precedent.model.Id;
import dev.precedent.model.diff.Diff;
import dev.precedent.model.diff.DiffLine;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/// Which `precedent-allow` comments count.
///
/// @param added whether those do that the change itself adds, which an agent's may not
/// @param refused the [keys][#in] of those that an agent added earlier, and no person has accepted
public record Excuses(boolean added, Set<String> refused) {
    public static final Excuses ALL = new Excuses(true, Set.of());
    public static final Excuses EARLIER = new Excuses(false, Set.of());

    static final String ALLOW = "precedent-allow";

    /// The keys of those that a diff adds. Editing the code beside an old one adds none.
    public static List<String> in(Diff diff) {
        return diff.files().stream()
                .flatMap(file -> keys(file.path(), file.added())
                        .filter(key -> keys(file.path(), file.removed()).noneMatch(key::equals)))
                .toList();
    }

    static String key(String path, String line) {
        return Id.derivedValue(path, line.substring(line.indexOf(ALLOW)).strip());
    }

    private static Stream<String> keys(String path, List<DiffLine> lines) {
        return lines.stream()
                .map(DiffLine::text)
                .filter(line -> line.contains(ALLOW))
                .map(line -> key(path, line));
    }
}
