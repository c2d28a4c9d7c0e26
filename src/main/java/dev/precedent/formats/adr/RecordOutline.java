package dev.precedent.formats.adr;

import static java.util.stream.Collectors.joining;

import dev.precedent.formats.FrontMatter;
import dev.precedent.formats.Markdown;
import dev.precedent.model.docs.LineRange;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/// A record's sections and its labelled fields, wherever its authors put them. Nothing inside code counts.
final class RecordOutline {
    private static final Pattern LABELLED = Pattern.compile("([^:：]{1,40})[:：](.*)");
    private static final Pattern BOLD_LINE = Pattern.compile("(\\*\\*|__)[^*_\\n]{1,40}\\1:?");
    private static final Pattern METADATA =
            Pattern.compile("meta ?data|meta|details|info|information|header|overview|summary");
    private static final Pattern ACCENTS = Pattern.compile("\\p{M}");
    private static final Pattern NOT_WORDS = Pattern.compile("\\([^()]*+\\)|\\P{L}");
    private static final Pattern CELL_BORDER = Pattern.compile("\\||<br ?/?>| · ");
    private static final Pattern RULE = Pattern.compile("[-*_\\s]++");
    private static final int BOLD_LEVEL = 7;

    private final FrontMatter frontMatter;
    private final List<Markdown.Block> blocks;
    private final List<String> keys;

    RecordOutline(String text) {
        this.frontMatter = FrontMatter.of(text);
        List<Markdown.Block> written = Markdown.blocks(text).stream()
                .filter(block -> !block.text().stripLeading().startsWith("<!--")
                        && !RULE.matcher(block.text()).matches())
                .toList();
        boolean hasSections = written.stream().filter(RecordOutline::isHeading).count() > 1;
        this.blocks = hasSections
                ? written
                : written.stream().flatMap(RecordOutline::withBoldLineAsHeading).toList();
        this.keys = blocks.stream()
                .map(block -> isHeading(block) ? key(block.title()) : "")
                .toList();
    }

    /// A heading or label in lower case, without accents, marks or numbering: "## 2. Décision :" is "decision".
    static String key(String label) {
        String plain = ACCENTS.matcher(Normalizer.normalize(label, Normalizer.Form.NFD))
                .replaceAll("");
        return NOT_WORDS
                .splitAsStream(plain)
                .filter(word -> !word.isEmpty())
                .collect(joining(" "))
                .toLowerCase(Locale.ROOT);
    }

    static boolean isHeading(Markdown.Block block) {
        return block.kind() == Markdown.Kind.HEADING;
    }

    FrontMatter frontMatter() {
        return frontMatter;
    }

    List<Markdown.Block> blocks() {
        return blocks;
    }

    /// What stands under the first heading with such a key, subsections included.
    List<Markdown.Block> section(Pattern key) {
        return IntStream.range(0, blocks.size())
                .filter(at ->
                        isHeading(blocks.get(at)) && key.matcher(keys.get(at)).matches())
                .mapToObj(at -> blocks.subList(at + 1, blocks.size()).stream()
                        .takeWhile(block -> !isHeading(block)
                                || block.level() > blocks.get(at).level())
                        .toList())
                .filter(body -> !body.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    /// Whether a heading below the title has such a key, even with nothing under it.
    boolean hasSection(Pattern key) {
        return keys.stream().filter(found -> !found.isEmpty()).skip(1).anyMatch(key.asMatchPredicate());
    }

    /// What stands before the first section.
    List<Markdown.Block> preamble() {
        Optional<Markdown.Block> title =
                blocks.stream().filter(RecordOutline::isHeading).findFirst();
        return blocks.stream()
                .filter(block -> !title.equals(Optional.of(block)))
                .takeWhile(block -> !isHeading(block))
                .toList();
    }

    /// A field's value: from the front matter, a line or table above the first section, or a section of its own.
    String field(Pattern key) {
        Stream<String> above = frontMatter.values().keySet().stream()
                .filter(name -> key.matcher(key(name)).matches())
                .map(frontMatter::text);
        Stream<String> labelled = Stream.of(
                        preamble(),
                        section(METADATA),
                        blocks.stream().filter(RecordOutline::isHeading).toList())
                .flatMap(List::stream)
                .filter(block -> block.kind() != Markdown.Kind.CODE)
                .flatMap(block -> values(
                        key, block.text().lines().map(RecordOutline::cells).toList()));
        Stream<String> beneath = Stream.of(Markdown.join(
                section(key).stream().takeWhile(block -> !isHeading(block)).toList()));
        return Stream.of(above, labelled, beneath)
                .flatMap(Function.identity())
                .filter(value -> value.codePoints().anyMatch(Character::isLetterOrDigit))
                .findFirst()
                .orElse("");
    }

    /// The value is after the label's colon, or in the next cell, or beneath it when the label heads a column.
    private static Stream<String> values(Pattern key, List<List<String>> rows) {
        var values = new ArrayList<String>();
        for (int row = 0; row < rows.size(); row++) {
            List<String> cells = rows.get(row);
            for (int column = 0; column < cells.size(); column++) {
                Matcher labelled = LABELLED.matcher(cells.get(column));
                if (labelled.matches() && key.matcher(key(labelled.group(1))).matches()) {
                    values.add(labelled.group(2).replaceFirst("^[*_]++\\s", "").strip());
                }
                if (key.matcher(key(cells.get(column))).matches()) {
                    boolean headsColumn =
                            row == 0 && rows.size() > 2 && rows.get(2).size() > column;
                    if (headsColumn && (column > 0 || cells.size() > 2 || Statuses.isLabel(cells.getLast()))) {
                        values.add(rows.get(2).get(column));
                    } else if (column + 1 < cells.size()) {
                        values.add(cells.get(column + 1));
                    }
                }
            }
        }
        return values.stream();
    }

    private static List<String> cells(String line) {
        String row = line.strip();
        return CELL_BORDER
                .splitAsStream(row.startsWith("|") ? row.substring(1) : row)
                .map(String::strip)
                .toList();
    }

    /// Some records have a line in bold where others have a heading.
    private static Stream<Markdown.Block> withBoldLineAsHeading(Markdown.Block block) {
        String[] lines = block.text().split("\n", 2);
        if (block.kind() != Markdown.Kind.PROSE
                || !BOLD_LINE.matcher(lines[0].strip()).matches()) {
            return Stream.of(block);
        }
        int first = block.lines().first();
        var heading = new Markdown.Block(Markdown.Kind.HEADING, BOLD_LEVEL, new LineRange(first, first), lines[0]);
        return lines.length == 1
                ? Stream.of(heading)
                : Stream.of(
                        heading,
                        new Markdown.Block(
                                block.kind(),
                                0,
                                new LineRange(first + 1, block.lines().last()),
                                lines[1]));
    }
}
