package dev.precedent.testing;

import dev.precedent.model.diff.Diff;
import java.util.stream.Stream;

/// Diffs as git writes them, from their lines.
public final class Diffs {
    private Diffs() {}

    /// One hunk at the top of a file. Each line starts with `+`, `-` or a space.
    public static String of(String path, String... lines) {
        long before = Stream.of(lines).filter(line -> !line.startsWith("+")).count();
        long after = Stream.of(lines).filter(line -> !line.startsWith("-")).count();
        return "diff --git a/" + path + " b/" + path + "\n--- a/" + path + "\n+++ b/" + path + "\n@@ -1," + before
                + " +1," + after + " @@\n" + String.join("\n", lines) + "\n";
    }

    public static Diff parsed(String path, String... lines) {
        return Diff.parse(of(path, lines));
    }
}
