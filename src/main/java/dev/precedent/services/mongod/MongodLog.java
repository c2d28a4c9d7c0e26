package dev.precedent.services.mongod;

import dev.precedent.model.Words;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/// Reads why `mongod` ended from the end of its log.
final class MongodLog {
    private static final int LONGEST_QUOTE = 300;
    private static final Pattern COMPLAINT = Pattern.compile("\"s\":\"[EF]\".*?\"msg\":(.*)}");

    private record Cause(String sign, String advice) {}

    private MongodLog() {}

    static String explain(String log, MongodHome home) {
        return causes(home.data())
                .filter(cause -> Pattern.compile(cause.sign()).matcher(log).find())
                .map(Cause::advice)
                .findFirst()
                .orElseGet(() -> lastWords(log));
    }

    private static Stream<Cause> causes(Path data) {
        return Stream.of(
                new Cause(
                        "No space left on device", "The disk that holds %s is full. Free some space.".formatted(data)),
                new Cause("DBPathInUse", "Another mongod is using %s. Stop it.".formatted(data)),
                new Cause("Address already in use", "Other programs keep taking its port. Try again."),
                new Cause(
                        "UPGRADE PROBLEM|Invalid featureCompatibilityVersion|Wrong mongod version|\"exitCode\":62",
                        "Another version of MongoDB wrote %s. Put that version's mongod first on the PATH."
                                .formatted(data)),
                new Cause(
                        "Permission denied|[Rr]ead-only (directory|file system)",
                        "It may not write in %s. Check that folder's owner and permissions.".formatted(data)),
                new Cause("Too many open files", "It may not open enough files. Raise the limit with `ulimit -n`."),
                new Cause(
                        "\"id\":12257600",
                        "This version does not run on this Linux kernel. Install another, or set PRECEDENT_MONGO_URI."));
    }

    /// Its first error, or the first line that is no log entry, as from the loader or the option parser.
    private static String lastWords(String log) {
        return COMPLAINT
                .matcher(log)
                .results()
                .map(complaint -> complaint.group(1))
                .findFirst()
                .or(() -> log.lines()
                        .filter(line -> !line.isBlank() && !line.endsWith("}"))
                        .findFirst())
                .map(words -> "It said: " + Words.shorten(words, LONGEST_QUOTE) + ".")
                .orElse("It ended without saying why, as it does on a processor without AVX. "
                        + "Set PRECEDENT_MONGO_URI to use a server elsewhere.");
    }
}
