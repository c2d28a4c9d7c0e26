package dev.precedent.formats.docs;

import dev.precedent.engine.docs.Doc;
import dev.precedent.formats.FrontMatter;
import dev.precedent.formats.GoldenBlock;
import dev.precedent.formats.TextFile;
import dev.precedent.model.DecisionId;
import dev.precedent.model.chat.Tokens;
import dev.precedent.model.docs.LineRange;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// Cuts a doc into passages of a few sentences, so that even a budget of 250 tokens holds several.
final class Splitter {
    /// Neighbouring blocks on one subject are joined up to this many tokens.
    private static final int USUAL = 60;

    /// A block is cut at its lines, and a line at its sentences, only above this many.
    private static final int MOST = 130;

    private final List<String> lines;
    private final List<Doc.Part> parts = new ArrayList<>();

    private Splitter(List<String> lines) {
        this.lines = lines;
    }

    /// @param withoutFrontMatter whether the front matter is for a tool, and not for whoever reads the doc
    static List<Doc.Part> split(String path, String text, boolean withoutFrontMatter) {
        String body = withoutFrontMatter ? FrontMatter.of(text).blankedIn(text) : text;
        var splitter = new Splitter(body.lines().toList());
        int count = splitter.lines.size();
        List<Seam> seams = TextFile.isMarkdown(path) ? Seams.ofMarkdown(body) : Seams.ofSource(splitter.lines);
        LineRange block = GoldenBlock.find(body).orElse(new LineRange(count + 1, count));
        splitter.cut(new LineRange(1, block.first() - 1), seams, null);
        for (GoldenBlock.Entry entry : GoldenBlock.entries(splitter.lines, block)) {
            splitter.cut(entry.lines(), List.of(), entry.id());
        }
        splitter.cut(new LineRange(block.last() + 1, count), seams, null);
        return List.copyOf(splitter.parts);
    }

    /// Consecutive lines that start at a seam.
    private record Span(Seam seam, int last, int tokens) {}

    private void cut(LineRange range, List<Seam> seams, @Nullable DecisionId exported) {
        Span open = null;
        boolean introduces = false;
        for (Span next : spans(range, seams)) {
            boolean sameSubject = next.seam().kind() == Seam.Kind.BLOCK;
            if (open != null
                    && (introduces || sameSubject)
                    && open.tokens() + next.tokens() <= (introduces ? MOST + USUAL / 2 : USUAL)) {
                Seam start = sameSubject
                        ? open.seam()
                        : new Seam(
                                open.seam().line(),
                                open.seam().kind(),
                                next.seam().headings());
                open = new Span(start, next.last(), open.tokens() + next.tokens());
            } else {
                add(open, exported);
                open = next;
            }
            introduces = next.seam().kind() == Seam.Kind.HEADING
                    || lines.get(next.last() - 1).stripTrailing().endsWith(":");
        }
        add(open, exported);
    }

    /// What lies between the seams, without blank lines at either end.
    private List<Span> spans(LineRange range, List<Seam> seams) {
        var spans = new ArrayList<Span>();
        var from = new Seam(range.first(), Seam.Kind.BLOCK, List.of());
        for (Seam seam : seams) {
            if (seam.line() >= range.first() && seam.line() <= range.last()) {
                spans.addAll(spans(from, seam.line() - 1));
                from = seam;
            }
        }
        spans.addAll(spans(from, range.last()));
        return spans;
    }

    private List<Span> spans(Seam from, int last) {
        List<Span> each = IntStream.rangeClosed(from.line(), last)
                .filter(line -> !lines.get(line - 1).isBlank())
                .mapToObj(line -> new Span(
                        new Seam(line, line == from.line() ? from.kind() : Seam.Kind.BLOCK, from.headings()),
                        line,
                        Tokens.estimate(lines.get(line - 1))
                                + (line > 1 && lines.get(line - 2).isBlank() ? 2 : 1)))
                .toList();
        int tokens = each.stream().mapToInt(Span::tokens).sum();
        return each.isEmpty() || tokens > MOST
                ? each
                : List.of(new Span(each.getFirst().seam(), each.getLast().last(), tokens));
    }

    private void add(@Nullable Span span, @Nullable DecisionId exported) {
        if (span == null) {
            return;
        }
        var range = new LineRange(span.seam().line(), span.last());
        String text = String.join("\n", lines.subList(range.first() - 1, range.last()));
        for (String piece : range.size() == 1 && span.tokens() > MOST ? pieces(text) : List.of(text)) {
            parts.add(Doc.Part.of(span.seam().headings(), range, piece, exported));
        }
    }

    /// Cuts a long line after a sentence if it can, else between words, else anywhere.
    private static List<String> pieces(String line) {
        var pieces = new ArrayList<String>();
        for (int start = 0; start < line.length(); ) {
            String piece = line.substring(start, Math.min(line.length(), start + 4 * MOST));
            while (Tokens.estimate(piece) > MOST * 3 / 4) {
                piece = piece.substring(0, piece.length() * 3 / 4);
            }
            int length = start + piece.length() == line.length() ? piece.length() : breakIn(piece);
            pieces.add(piece.substring(0, length).strip());
            start += length;
        }
        return pieces.stream().filter(piece -> !piece.isEmpty()).toList();
    }

    private static int breakIn(String piece) {
        return Stream.of(". ", "。", ";", "}", " ")
                .map(mark -> piece.lastIndexOf(mark) + mark.length())
                .filter(end -> end > piece.length() / 4)
                .findFirst()
                .orElse(piece.length() - (Character.isHighSurrogate(piece.charAt(piece.length() - 1)) ? 1 : 0));
    }
}
