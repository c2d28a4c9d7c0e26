package dev.precedent.prompt;

import dev.precedent.model.chat.Tokens;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;

/// Picks the part of a large file that bears on a task, cut where its indentation says that a block starts and ends.
public final class Regions {
    /// Rewriting is slow and each needless line can be damaged, so a region grows only this far past its block.
    private static final int COMFORTABLE_TOKENS = 160;

    private static final Pattern CONTINUES_BLOCK =
            Pattern.compile("\\s*([})\\]{]|</|(end|else|elif|except|finally|catch|fi|done)\\b).*");
    private static final Pattern INTRODUCES_BLOCK = Pattern.compile("\\s*(@|//|#|/\\*|\\*).*");

    private final List<String> lines;
    private final int[] tokensBefore;

    private Regions(List<String> lines) {
        this.lines = lines;
        tokensBefore = new int[lines.size() + 1];
        for (int i = 0; i < lines.size(); i++) {
            tokensBefore[i + 1] = tokensBefore[i] + Tokens.estimate(lines.get(i) + "\n");
        }
    }

    /// The whole file if it fits; else the largest block that does around the line that best matches `about`; or the
    /// file's end, where additions go, if no line matches. A single line past the budget is still returned.
    public static Excerpt of(String path, String text, String about, Function<String, List<String>> terms, int tokens) {
        Excerpt whole = Excerpt.whole(path, text);
        if (whole.tokens() <= tokens) {
            return whole;
        }
        var regions = new Regions(whole.lines());
        Span span = regions.around(Anchor.in(whole, about, terms), tokens);
        return new Excerpt(path, whole.lines(), span.from(), span.to());
    }

    /// The block that starts at a line: that line, those indented under it, and its closing line.
    static Excerpt blockAt(Excerpt file, int line) {
        return new Excerpt(file.path(), file.lines(), line, new Regions(file.lines()).endOfBlock(line));
    }

    private Span around(int anchor, int tokens) {
        var best = new Span(anchor, anchor + 1);
        for (int start = anchor; start >= 0; start = parentOf(start)) {
            var block = new Span(withIntroduction(start), Math.max(best.to(), endOfBlock(start)));
            if (cost(block) > tokens) {
                break;
            }
            best = block;
        }
        boolean isBlock = best.to() - best.from() > 2;
        return isBlock ? best : widened(best, Math.min(tokens, COMFORTABLE_TOKENS));
    }

    private Span widened(Span span, int tokens) {
        while (true) {
            var wider = new Span(Math.max(0, span.from() - 1), Math.min(lines.size(), span.to() + 1));
            if (wider.equals(span) || cost(wider) > tokens) {
                return span;
            }
            span = wider;
        }
    }

    private int parentOf(int line) {
        int parent = line - 1;
        while (parent >= 0 && (isFiller(parent) || indent(parent) >= indent(line))) {
            parent--;
        }
        return parent;
    }

    private int withIntroduction(int start) {
        while (start > 0 && INTRODUCES_BLOCK.matcher(lines.get(start - 1)).matches()) {
            start--;
        }
        return start;
    }

    private int endOfBlock(int start) {
        int end = start + 1;
        for (int line = end; line < lines.size(); line++) {
            if (lines.get(line).isBlank()) {
                continue;
            }
            if (indent(line) < indent(start) || (indent(line) == indent(start) && !isFiller(line))) {
                break;
            }
            end = line + 1;
        }
        return end;
    }

    private boolean isFiller(int line) {
        return lines.get(line).isBlank()
                || CONTINUES_BLOCK.matcher(lines.get(line)).matches();
    }

    private int indent(int line) {
        return lines.get(line).length() - lines.get(line).stripLeading().length();
    }

    private int cost(Span span) {
        return tokensBefore[span.to()] - tokensBefore[span.from()];
    }

    private record Span(int from, int to) {}
}
