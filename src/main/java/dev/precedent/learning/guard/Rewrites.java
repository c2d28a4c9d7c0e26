package dev.precedent.learning.guard;

import java.util.List;

/// Puts a guard's rewrite in place of its matches.
final class Rewrites {
    private Rewrites() {}

    /// Of matches that overlap, the first is taken.
    static String apply(CompiledGuard guard, SourceText file, List<JudgedFile.Flagged> hits) {
        String text = file.text();
        var result = new StringBuilder();
        int done = 0;
        for (JudgedFile.Flagged hit : hits) {
            Found match = hit.match();
            if (match.start() < done) {
                continue;
            }
            String replacement = guard.rewrite(match).orElseThrow();
            int lineStart = file.start(file.lineAt(match.start()));
            int lineEnd = Math.max(match.end(), file.end(file.lineAt(match.end())));
            boolean leavesNothing = replacement.isEmpty()
                    && lineStart >= done
                    && text.substring(lineStart, match.start()).isBlank()
                    && text.substring(match.end(), lineEnd).replace(';', ' ').isBlank();
            result.append(text, done, leavesNothing ? lineStart : match.start()).append(replacement);
            done = leavesNothing ? Math.min(text.length(), lineEnd + 1) : match.end();
        }
        return result.append(text, done, text.length()).toString();
    }
}
