package dev.precedent.workspace;

import dev.precedent.engine.port.Worktree;
import dev.precedent.model.Words;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/// Decides which paths agents may touch.
final class SafePaths {
    private static final int LONGEST_PATH = 1024;
    private static final int LONGEST_NAME_BYTES = 240;

    /// Git would quote these in a diff, and a backslash separates folders on Windows.
    private static final Pattern ODD_CHARACTER = Pattern.compile("[\\p{Cntrl}\\p{Cf}\"\\\\]");

    private static final Pattern ABSOLUTE = Pattern.compile("/|~/|[A-Za-z]:");

    /// `.git`, and the other spellings that Windows takes for it.
    private static final Pattern GIT_FOLDER = Pattern.compile("(?i)(\\.git|git~1)[. ]*(:.*)?");

    private SafePaths() {}

    /// The plain spelling of a path that stays inside `root`, passes through no link and is not git's own.
    ///
    /// @throws Worktree.Refused for any other
    static String inside(Path root, String path) {
        String plain = plain(path);
        try {
            for (Path step = root.resolve(plain); step != null && !step.equals(root); step = step.getParent()) {
                if (Files.isSymbolicLink(step)) {
                    throw refused(path, "is a symbolic link, or lies behind one");
                }
            }
        } catch (InvalidPathException _) {
            throw refused(path, "is not a name that this system allows");
        }
        return plain;
    }

    /// Likewise, judging by the spelling alone.
    static String plain(String path) {
        if (ODD_CHARACTER.matcher(path).find()) {
            throw refused(path, "holds a quote, a backslash or a control character");
        }
        if (ABSOLUTE.matcher(path).lookingAt()) {
            throw refused(path, "is absolute; give a path relative to the repository");
        }
        List<String> names = Stream.of(path.split("/"))
                .filter(name -> !name.isEmpty() && !name.equals("."))
                .toList();
        if (names.isEmpty()) {
            throw refused(path, "names no file");
        }
        if (names.contains("..")) {
            throw refused(path, "holds \"..\", which could leave the repository");
        }
        if (names.stream().anyMatch(GIT_FOLDER.asMatchPredicate())) {
            throw refused(path, "belongs to git itself");
        }
        if (path.length() > LONGEST_PATH
                || names.stream().anyMatch(name -> name.getBytes(StandardCharsets.UTF_8).length > LONGEST_NAME_BYTES)) {
            throw refused(path, "is too long for a file's name");
        }
        return String.join("/", names);
    }

    static Worktree.Refused refused(String path, String why) {
        return new Worktree.Refused("\"%s\" %s.".formatted(Words.shorten(path, 200), why));
    }
}
