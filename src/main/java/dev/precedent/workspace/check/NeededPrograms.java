package dev.precedent.workspace.check;

import dev.precedent.model.setup.SearchPath;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/// Tells from a command's words which programs it starts. It errs towards finding nothing missing.
public final class NeededPrograms {
    private static final Pattern QUOTED = Pattern.compile("'[^']*'|\"(?:\\\\.|[^\"\\\\])*+\"|\\\\.");
    private static final Pattern FIRST_WORD =
            Pattern.compile("(?:^|&&|[|;])\\s*(?:!\\s+)?(?:\\w+=\\S*\\s+)*+([A-Za-z][\\w.+-]*+)(?=\\s|$|[|;&])");

    private static final Pattern SETS_PATH = Pattern.compile("\\bPATH=");
    private static final Set<String> SHELL_WORDS =
            Set.of(("alias break call case cd command continue copy del dir do done "
                            + "echo elif else esac eval exec exit export false fi for if printf pwd read return set shift "
                            + "source test then time trap true type ulimit umask unset until wait while")
                    .split(" "));

    private NeededPrograms() {}

    /// Those that are not on the PATH that checks get.
    public static List<String> missing(String command) {
        String bare = QUOTED.matcher(command).replaceAll("''");
        // A command that sets its own PATH, or offers an alternative, may find what this cannot.
        if (SETS_PATH.matcher(bare).find() || bare.contains("activate") || bare.contains("||")) {
            return List.of();
        }
        return FIRST_WORD
                .matcher(bare.lines().findFirst().orElse(""))
                .results()
                .map(word -> word.group(1))
                .filter(name -> !SHELL_WORDS.contains(name) && !isInstalled(name))
                .distinct()
                .toList();
    }

    private static boolean isInstalled(String name) {
        SearchPath path = SearchPath.of(OwnJava.lentTo(name, System.getenv()));
        return Stream.of("", ".exe", ".cmd", ".bat")
                .anyMatch(ending -> path.findFile(name + ending).isPresent());
    }
}
