package dev.precedent.prompt;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/// Markdown's fenced code blocks, written and read so that backticks inside the code survive.
final class CodeBlocks {
    private static final Pattern FENCE = Pattern.compile("( {0,3})(`{3,})([^`]*)");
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

    /// The lines of a reply's code block, if it is plain where that starts and ends. Models do not always choose a
    /// longer fence than their code has, so a fence that names a language inside the block opens a nested one.
    ///
    /// @param onlyAsAWhole whether, of a first block and all up to the last fence, only the second is sound code
    static Parsed<List<String>> only(String reply, BiPredicate<List<String>, List<String>> onlyAsAWhole) {
        List<String> lines = Excerpt.linesOf(reply.replace("\r\n", "\n"));
        List<Fence> fences = fences(lines);
        if (fences.size() < 2 || !fences.getLast().bare()) {
            return new Parsed.Unusable<>(fences.isEmpty() ? "it held no code block" : "its code block was not closed");
        }
        int open = fences.getFirst().line() + 1;
        List<String> whole = lines.subList(open, fences.getLast().line());
        int depth = 0;
        for (Fence fence : fences.subList(1, fences.size() - 1)) {
            depth += fence.bare() ? -1 : 1;
            if (depth < 0 && !onlyAsAWhole.test(lines.subList(open, fence.line()), whole)) {
                return new Parsed.Unusable<>("it held more than one code block. Send one, between lines of "
                        + (fence.length() + 1) + " backticks");
            }
            if (depth < 0) {
                break;
            }
        }
        return new Parsed.Usable<>(whole);
    }

    /// The first fence, and those after it that are long enough to close it.
    private static List<Fence> fences(List<String> lines) {
        var fences = new ArrayList<Fence>();
        for (int i = 0; i < lines.size(); i++) {
            Matcher fence = FENCE.matcher(lines.get(i));
            if (fence.matches()
                    && (fences.isEmpty()
                            || fence.group(2).length() >= fences.getFirst().length())) {
                fences.add(new Fence(i, fence.group(2).length(), fence.group(3).isBlank()));
            }
        }
        return fences;
    }

    private record Fence(int line, int length, boolean bare) {}
}
