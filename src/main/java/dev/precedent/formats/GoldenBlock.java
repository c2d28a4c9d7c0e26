package dev.precedent.formats;

import dev.precedent.model.DecisionId;
import dev.precedent.model.docs.LineRange;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/// The marks of the block that Precedent keeps in an `AGENTS.md`. A mark counts only as a whole line.
public final class GoldenBlock {
    public static final String BEGIN = "<!-- precedent:begin -->";
    public static final String END = "<!-- precedent:end -->";

    private static final Pattern DECISION = Pattern.compile("<!-- precedent:decision ([\\w-]++) -->\\s*+");

    private GoldenBlock() {}

    /// The lines under one decision's mark.
    public record Entry(DecisionId id, LineRange lines) {}

    public static String markOf(DecisionId id) {
        return "<!-- precedent:decision %s -->".formatted(safe(id));
    }

    /// An id as it is written in a file. One that another program made up may hold any character.
    public static String safe(DecisionId id) {
        return id.value().replaceAll("[^\\w-]", "_");
    }

    /// The block's lines, marks included. Marks that are only shown inside a code fence are not the block.
    public static Optional<LineRange> find(String text) {
        return text.contains(BEGIN) ? between(linesOf(BEGIN, text), linesOf(END, text)) : Optional.empty();
    }

    /// The lines, from 1, on which a mark stands.
    private static List<Integer> linesOf(String mark, String text) {
        List<String> lines = text.lines().toList();
        return Markdown.blocks(text).stream()
                .filter(block -> block.kind() == Markdown.Kind.HTML)
                .flatMap(block -> IntStream.rangeClosed(
                                block.lines().first(), block.lines().last())
                        .boxed())
                .filter(line -> lines.get(line - 1).stripTrailing().equals(mark))
                .toList();
    }

    public static List<Entry> entries(List<String> lines, LineRange block) {
        var entries = new ArrayList<Entry>();
        int end = block.last() - 1;
        for (int line = end; line > block.first(); line--) {
            Matcher mark = DECISION.matcher(lines.get(line - 1));
            if (mark.matches()) {
                entries.add(new Entry(new DecisionId(mark.group(1)), new LineRange(line + 1, end)));
                end = line - 1;
            }
        }
        return entries.reversed();
    }

    private static Optional<LineRange> between(List<Integer> begins, List<Integer> ends) {
        return begins.size() == 1 && ends.size() == 1 && begins.getFirst() < ends.getFirst()
                ? Optional.of(new LineRange(begins.getFirst(), ends.getFirst()))
                : Optional.empty();
    }
}
