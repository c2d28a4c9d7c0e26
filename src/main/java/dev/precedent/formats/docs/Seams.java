package dev.precedent.formats.docs;

import dev.precedent.formats.Markdown;
import dev.precedent.model.Words;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.TreeMap;
import java.util.regex.Pattern;

/// Finds where Markdown and source text can be cut without tearing a thought apart.
final class Seams {
    private static final int HEADING_LENGTH = 80;
    private static final Pattern COMMENT = Pattern.compile("//|/\\*|\\*|#\\s|#$|--\\s|<!--|\\.\\. ");
    private static final Pattern CLOSER = Pattern.compile("[})\\]]|</|end\\b");

    private static final Pattern ENDS = Pattern.compile("^$|^```|[.!?:|。！？][\"”'*_)]{0,3}$");
    private static final Pattern STARTS = Pattern.compile("$|[-*+] |\\d+[.)] |\\||```");

    private Seams() {}

    static List<Seam> ofMarkdown(String text) {
        var seams = new ArrayList<Seam>();
        var open = new TreeMap<Integer, String>();
        for (Markdown.Block block : Markdown.blocks(text)) {
            boolean heading = block.kind() == Markdown.Kind.HEADING;
            if (heading) {
                open.tailMap(block.level()).clear();
                open.put(block.level(), Words.shorten(block.title(), HEADING_LENGTH));
            }
            seams.add(new Seam(
                    block.lines().first(), heading ? Seam.Kind.HEADING : Seam.Kind.BLOCK, List.copyOf(open.values())));
        }
        return seams;
    }

    /// The lines of prose, from 1, that go on with a sentence of the line above.
    static BitSet wrappedLines(String text) {
        var wrapped = new BitSet();
        for (Markdown.Block block : Markdown.blocks(text)) {
            List<String> lines = block.text().lines().map(String::strip).toList();
            boolean prose = block.kind() == Markdown.Kind.PROSE || block.kind() == Markdown.Kind.ITEM;
            boolean fenced = false;
            for (int at = 1; prose && at < lines.size(); at++) {
                String above = lines.get(at - 1);
                fenced ^= above.startsWith("```");
                if (!fenced
                        && !ENDS.matcher(above).find()
                        && !STARTS.matcher(lines.get(at)).lookingAt()) {
                    wrapped.set(block.lines().first() + at);
                }
            }
        }
        return wrapped;
    }

    /// A declaration starts in the first column, in any language, and takes the comment above it along.
    static List<Seam> ofSource(List<String> lines) {
        var seams = new ArrayList<Seam>();
        List<String> declaration = List.of();
        for (int at = 0; at < lines.size(); at++) {
            String line = lines.get(at);
            String above = at == 0 ? "" : lines.get(at - 1);
            if (line.isBlank() || CLOSER.matcher(line.strip()).lookingAt() || isComment(above)) {
                continue;
            }
            if (!Character.isWhitespace(line.charAt(0))) {
                String name = lines.subList(at, lines.size()).stream()
                        .takeWhile(next -> !next.isBlank())
                        .filter(next -> !isComment(next))
                        .findFirst()
                        .orElse(line);
                boolean opens = above.isBlank() || name.stripTrailing().endsWith("{");
                declaration = List.of(Words.shorten(name.replaceFirst("\\{\\s*$", ""), HEADING_LENGTH));
                seams.add(new Seam(at + 1, opens ? Seam.Kind.DECLARATION : Seam.Kind.BLOCK, declaration));
            } else if (above.isBlank() || isComment(line)) {
                seams.add(new Seam(at + 1, Seam.Kind.BLOCK, declaration));
            }
        }
        return seams;
    }

    private static boolean isComment(String line) {
        return COMMENT.matcher(line.strip()).lookingAt();
    }
}
