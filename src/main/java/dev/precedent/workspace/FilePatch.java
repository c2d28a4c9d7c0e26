package dev.precedent.workspace;

import dev.precedent.model.PrecedentException;
import dev.precedent.model.diff.Diff;
import dev.precedent.model.diff.FileDiff;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/// One file's part of a diff, to the byte. [Diff] gives its lines, but without their line ends.
record FilePatch(FileDiff change, String text) {
    static final int BY_LINE = Pattern.MULTILINE | Pattern.UNIX_LINES;
    static final Pattern START = Pattern.compile("^(?=diff --git )", BY_LINE);
    private static final Pattern ORIGINAL = Pattern.compile("^index (\\p{XDigit}{40,64})\\.\\.", BY_LINE);
    private static final Pattern OLD_MODE = Pattern.compile("^(?:deleted file|old) mode (\\d+)", BY_LINE);
    private static final Pattern NEW_MODE = Pattern.compile("^(?:new file|new) mode (\\d+)", BY_LINE);

    /// A diff may come from a shared database, so it is held to what a worktree can make: no link and no submodule.
    private static final Pattern UNSUPPORTED = Pattern.compile(
            "^(copy |GIT binary|rename (old|new) |(new file|deleted file|old|new) mode (?!100644$|100755$))", BY_LINE);

    static List<FilePatch> split(String diff) {
        return diff.isBlank()
                ? List.of()
                : START.splitAsStream(diff).map(FilePatch::of).toList();
    }

    private static FilePatch of(String text) {
        List<FileDiff> files = Diff.parse(text).files();
        if (files.isEmpty() || UNSUPPORTED.matcher(text).find()) {
            throw PrecedentException.badInput(
                    "This is not a diff that a run made: those only create, edit, delete and move plain files.");
        }
        return new FilePatch(files.getFirst(), text);
    }

    static PrecedentException conflictIn(Collection<String> paths) {
        return PrecedentException.conflict(
                "The change conflicts with later edits to %s, so nothing was changed. Undo those edits, or run the task again."
                        .formatted(String.join(", ", paths)));
    }

    /// The path of the file that it is applied to.
    String source(boolean backwards) {
        return backwards ? change.path() : change.oldPath();
    }

    boolean isBareMove() {
        return change.moved() && change.hunks().isEmpty();
    }

    /// Whether it names a file's content by its id alone.
    boolean hidesContent() {
        return text.contains("\nBinary files ");
    }

    /// Whether the file is a program afterwards, if the patch has a say in that.
    Optional<Boolean> executable(boolean backwards) {
        Matcher mode = (backwards ? OLD_MODE : NEW_MODE).matcher(text);
        return mode.find() ? Optional.of(mode.group(1).equals(Entry.PROGRAM)) : Optional.empty();
    }

    /// The id of the content that the patch was made against. A file that is only moved may hold anything.
    Optional<String> originalBlob() {
        Matcher index = ORIGINAL.matcher(text);
        return !change.created() && index.find() ? Optional.of(index.group(1)) : Optional.empty();
    }

    byte[] bytes() {
        return text.getBytes(StandardCharsets.UTF_8);
    }
}
