package dev.precedent.model.diff;

import dev.precedent.model.PrecedentException;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;

/// A file before and after a change. Its texts are read only when they are wanted.
///
/// @param before the text with `\n` line ends, or nothing if there was no file or it was not text
/// @param after likewise; either may throw a [PrecedentException] that says why it cannot be read
public record ChangedFile(
        FileDiff.Kind kind,
        String oldPath,
        String path,
        Supplier<Optional<String>> before,
        Supplier<Optional<String>> after) {

    /// A file whose every line counts as new.
    public static ChangedFile whole(String path, Supplier<Optional<String>> text) {
        return new ChangedFile(FileDiff.Kind.CREATED, path, path, Optional::empty, text);
    }

    /// Its text now, for a purpose that can do without a file that cannot be read.
    public Optional<String> readable() {
        try {
            return after.get();
        } catch (PrecedentException _) {
            return Optional.empty();
        }
    }

    /// The files of a diff, with their whole texts.
    public static List<ChangedFile> of(
            Diff diff, Function<String, Optional<String>> before, Function<String, Optional<String>> after) {
        return diff.files().stream()
                .map(file -> new ChangedFile(
                        file.kind(),
                        file.oldPath(),
                        file.path(),
                        () -> file.created() ? Optional.empty() : before.apply(file.oldPath()),
                        () -> file.deleted() ? Optional.empty() : after.apply(file.path())))
                .toList();
    }

    /// The files of a diff as far as it shows them, with blank lines for the rest.
    public static List<ChangedFile> shownBy(Diff diff) {
        return diff.files().stream()
                .map(file -> new ChangedFile(
                        file.kind(),
                        file.oldPath(),
                        file.path(),
                        () -> shown(file, DiffLine::oldNumber),
                        () -> shown(file, DiffLine::newNumber)))
                .toList();
    }

    private static Optional<String> shown(FileDiff file, ToIntFunction<DiffLine> numbering) {
        var text = new StringBuilder();
        int written = 0;
        for (Hunk hunk : file.hunks()) {
            for (DiffLine line : hunk.lines()) {
                int number = numbering.applyAsInt(line);
                if (number > written) {
                    text.repeat('\n', number - written - 1).append(line.text()).append('\n');
                    written = number;
                }
            }
        }
        return Optional.of(text.toString());
    }
}
