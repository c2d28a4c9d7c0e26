package dev.precedent.prompt;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/// Markdown's fenced code blocks, written and read so that backticks inside the code survive.
final class CodeBlocks {
    private static final Pattern FENCE = Pattern.compile("(\\s*)(`{3,})([^`]*)");
    private static final Pattern BACKTICKS = Pattern.compile("`{3,}");

    private CodeBlocks() {}

    static String fence(String path, String code) {
        int longest = BACKTICKS
                .matcher(code)
                .results()
                .mapToInt(run -> run.group().length())
                .max()
                .orElse(2);
        String fence = "`".repeat(longest + 1);
        String extension = path.substring(path.lastIndexOf('.') + 1);
        return fence + (extension.matches("\\w{1,8}") ? extension : "") + "\n" + code + "\n" + fence;
    }

    static boolean hasFence(String text) {
        return text.lines().anyMatch(line -> FENCE.matcher(line).matches());
    }

    /// The closed blocks of a reply. A fence that names a language inside a block opens a nested one.
    static List<String> in(String reply) {
        List<String> lines = reply.lines().toList();
        var blocks = new ArrayList<String>();
        Fence open = null;
        int nested = 0;
        for (Fence fence : fences(lines)) {
            if (open == null) {
                open = fence;
                continue;
            }
            if (fence.length() < open.length() || fence.indent() > open.indent()) {
                continue;
            }
            if (!fence.bare()) {
                nested++;
            } else if (nested > 0) {
                nested--;
            } else {
                blocks.add(between(lines, open, fence));
                open = null;
            }
        }
        return blocks;
    }

    /// All between a reply's first fence and its last, for content that has fences of its own.
    static Optional<String> outermost(String reply) {
        List<String> lines = reply.lines().toList();
        List<Fence> fences = fences(lines);
        return fences.size() % 2 == 0 && !fences.isEmpty() && fences.getLast().bare()
                ? Optional.of(between(lines, fences.getFirst(), fences.getLast()))
                : Optional.empty();
    }

    private static List<Fence> fences(List<String> lines) {
        var fences = new ArrayList<Fence>();
        for (int i = 0; i < lines.size(); i++) {
            Matcher fence = FENCE.matcher(lines.get(i));
            if (fence.matches()) {
                fences.add(new Fence(
                        i,
                        fence.group(1).length(),
                        fence.group(2).length(),
                        fence.group(3).isBlank()));
            }
        }
        return fences;
    }

    private static String between(List<String> lines, Fence open, Fence close) {
        return String.join("\n", lines.subList(open.line() + 1, close.line()));
    }

    private record Fence(int line, int indent, int length, boolean bare) {}
}
