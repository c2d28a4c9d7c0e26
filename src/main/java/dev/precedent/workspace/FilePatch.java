package dev.precedent.workspace;

import dev.precedent.model.PrecedentException;
import dev.precedent.model.diff.Diff;
import dev.precedent.model.diff.FileDiff;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/// One file's part of a diff, to the byte. [Diff] gives its lines, but without their line ends.
record FilePatch(String path, boolean creates, String text) {
    private static final int BY_LINE = Pattern.MULTILINE | Pattern.UNIX_LINES;
    private static final Pattern START = Pattern.compile("^(?=diff --git )", BY_LINE);
    private static final Pattern ORIGINAL = Pattern.compile("^index (\\p{XDigit}{40,64})\\.\\.", BY_LINE);

    /// A diff may come from a shared database, so it is held to what a worktree can make.
    private static final Pattern UNSUPPORTED =
            Pattern.compile("^(deleted file|old mode|rename |copy |GIT binary|new file mode (?!100644))", BY_LINE);

    static List<FilePatch> split(String diff) {
        return diff.isBlank()
                ? List.of()
                : START.splitAsStream(diff).map(FilePatch::of).toList();
    }

    private static FilePatch of(String text) {
        List<FileDiff> files = Diff.parse(text).files();
        if (files.isEmpty() || UNSUPPORTED.matcher(text).find()) {
            throw PrecedentException.badInput(
                    "This is not a diff that a run made: those only create and edit text files.");
        }
        return new FilePatch(files.getFirst().path(), files.getFirst().created(), text);
    }

    static PrecedentException conflictIn(List<String> paths) {
        return PrecedentException.conflict(
                "The change conflicts with later edits to %s, so nothing was changed. Undo those edits, or run the task again."
                        .formatted(String.join(", ", paths)));
    }

    /// The id of the content that the patch was made against.
    Optional<String> originalBlob() {
        Matcher index = ORIGINAL.matcher(text);
        return !creates && index.find() ? Optional.of(index.group(1)) : Optional.empty();
    }

    byte[] bytes() {
        return text.getBytes(StandardCharsets.UTF_8);
    }
}
