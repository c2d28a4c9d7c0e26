package dev.precedent.workspace.check;

import dev.precedent.model.setup.Platform;
import dev.precedent.model.setup.SearchPath;
import java.io.File;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;

/// Lends checks the Java that Precedent runs on, so that the sample project's need no JDK.
final class OwnJava {
    static final Path HOME = Path.of(System.getProperty("java.home"));

    private static final Pattern RUNS_A_SOURCE_FILE = Pattern.compile("java +\\S+\\.java(\\s|$)");

    private OwnJava() {}

    /// It goes last on the `PATH`, so that a project's own choice of Java wins, unless that one cannot run the check.
    static Map<String, String> lentTo(String command, Map<String, String> variables) {
        boolean first = RUNS_A_SOURCE_FILE.matcher(command).lookingAt() && !hasCompiler(SearchPath.of(variables));
        var lent = new HashMap<>(variables);
        lent.merge(
                SearchPath.variableIn(variables),
                HOME.resolve("bin").toString(),
                (usual, own) -> first ? own + File.pathSeparator + usual : usual + File.pathSeparator + own);
        return lent;
    }

    /// Every Mac has a `/usr/bin/javac`, which may only offer to install one.
    private static boolean hasCompiler(SearchPath path) {
        return path.find("javac")
                .filter(javac -> Platform.current() != Platform.MAC || !javac.startsWith("/usr/bin"))
                .isPresent();
    }
}
