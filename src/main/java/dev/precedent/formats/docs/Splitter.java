package dev.precedent.formats.docs;

import dev.precedent.engine.docs.Doc;
import dev.precedent.formats.FrontMatter;
import dev.precedent.formats.GoldenBlock;
import dev.precedent.formats.TextFile;
import dev.precedent.model.DecisionId;
import dev.precedent.model.chat.Tokens;
import dev.precedent.model.docs.LineRange;
import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// Cuts a doc into passages of a few sentences, so that even a budget of 250 tokens holds several.
final class Splitter {
    /// Neighbouring blocks on one subject are joined up to this many tokens.
    private static final int USUAL = 60;

    /// A block is cut only above this many: code at its lines, and prose at its sentences.
    private static final int MOST = 130;

    private final List<String> lines;
    private final List<Doc.Part> parts = new ArrayList<>();

    private final boolean prose;
    private final BitSet wrapped;

    private Splitter(String text, boolean prose) {
        this.lines = text.lines().toList();
        this.prose = prose;
        this.wrapped = prose ? Seams.wrappedLines(text) : new BitSet();
    }

    /// @param withoutFrontMatter whether the front matter is for a tool, and not for whoever reads the doc
    static List<Doc.Part> split(String path, String text, boolean withoutFrontMatter) {
        return split(path, text, withoutFrontMatter, List.of());
    }

    /// @param unwanted lines to leave out, in order; no passage spans them
    static List<Doc.Part> split(String path, String text, boolean withoutFrontMatter, List<LineRange> unwanted) {
        String body = withoutFrontMatter ? FrontMatter.of(text).blankedIn(text) : text;
        var splitter = new Splitter(body, TextFile.isMarkdown(path));
        int count = splitter.lines.size();
        List<Seam> seams = splitter.prose ? Seams.ofMarkdown(body) : Seams.ofSource(splitter.lines);
        LineRange block = GoldenBlock.find(body).orElse(new LineRange(count + 1, count));
        splitter.cutAround(unwanted, new LineRange(1, block.first() - 1), seams);
        for (GoldenBlock.Entry entry : GoldenBlock.entries(splitter.lines, block)) {
            splitter.cut(entry.lines(), List.of(), entry.id());
        }
        splitter.cutAround(unwanted, new LineRange(block.last() + 1, count), seams);
        return List.copyOf(splitter.parts);
    }

    /// Consecutive lines that start at a seam.
    private record Span(Seam seam, int last, int tokens) {}

    private void cutAround(List<LineRange> unwanted, LineRange range, List<Seam> seams) {
        int first = range.first();
        for (LineRange gap : unwanted) {
            if (gap.first() >= first && gap.last() <= range.last()) {
                cut(new LineRange(first, gap.first() - 1), seams, null);
                first = gap.last() + 1;
            }
        }
        cut(new LineRange(first, range.last()), seams, null);
    }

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
                ? unwrapped(each)
                : List.of(new Span(each.getFirst().seam(), each.getLast().last(), tokens));
    }

    private List<Span> unwrapped(List<Span> each) {
        var joined = new ArrayList<Span>();
        for (Span line : each) {
            Span above = wrapped.get(line.last()) && !joined.isEmpty() ? joined.removeLast() : null;
            joined.add(above == null ? line : new Span(above.seam(), line.last(), above.tokens() + line.tokens()));
        }
        return joined;
    }

    private void add(@Nullable Span span, @Nullable DecisionId exported) {
        if (span == null) {
            return;
        }
        var range = new LineRange(span.seam().line(), span.last());
        String text = String.join("\n", lines.subList(range.first() - 1, range.last()));
        boolean tooLong = span.tokens() > MOST && wrapped.nextClearBit(range.first() + 1) > range.last();
        for (String piece : !tooLong ? List.of(text) : prose ? sentences(text) : pieces(text)) {
            parts.add(Doc.Part.of(span.seam().headings(), range, piece, exported));
        }
    }

    /// Whole sentences, a few at a time. Only one that no budget would hold is cut.
    private static List<String> sentences(String text) {
        var groups = new ArrayList<String>();
        BreakIterator ends = BreakIterator.getSentenceInstance(Locale.ROOT);
        ends.setText(text);
        for (int start = 0, end = ends.next(); end != BreakIterator.DONE; start = end, end = ends.next()) {
            String sentence = text.substring(start, end);
            boolean joins = !groups.isEmpty() && Tokens.estimate(groups.getLast() + sentence) <= MOST * 3 / 4;
            groups.add(joins ? groups.removeLast() + sentence : sentence);
        }
        return groups.stream()
                .flatMap(group ->
                        Tokens.estimate(group) > MOST + USUAL ? pieces(group).stream() : Stream.of(group.strip()))
                .filter(group -> !group.isEmpty())
                .toList();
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
