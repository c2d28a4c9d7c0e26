package dev.precedent.formats;

import dev.precedent.model.docs.LineRange;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.ListBlock;
import org.commonmark.node.Node;
import org.commonmark.node.SourceSpan;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;

/// A Markdown text's outermost blocks, with the lines that they stand on. A `#` inside code is no heading.
public final class Markdown {
    /// Only the block structure matters here, so inline markup is left unparsed.
    private static final Parser PARSER = Parser.builder()
            .includeSourceSpans(IncludeSourceSpans.BLOCKS)
            .inlineParserFactory(_ -> (_, _) -> {})
            .build();

    private static final Pattern HEADING_MARKS =
            Pattern.compile("^#++|\\s#++$|\\n\\s*+[=-]++$|<!--.{0,200}?-->|\\{#[^}]*+}");

    /// Heading marks without their space. Below the first line a single one is more likely a colour or an issue's
    /// number.
    private static final Pattern TIGHT_MARKS = Pattern.compile("(?m)(?:^#{2,6}|\\A\\n*+#)(?=[\\p{L}\\d])");

    private Markdown() {}

    /// What a block is. Each item of a list is a block of its own.
    public enum Kind {
        HEADING,
        PROSE,
        ITEM,
        CODE,
        HTML
    }

    /// One block, as it is written.
    ///
    /// @param level a heading's, from 1; otherwise 0
    public record Block(Kind kind, int level, LineRange lines, String text) {
        /// A heading's words, without its marks.
        public String title() {
            return HEADING_MARKS
                    .matcher(TextFile.plainSpaces(text).strip())
                    .replaceAll("")
                    .strip()
                    .replaceAll("\\s+", " ");
        }
    }

    /// The blocks below the front matter, in order.
    public static List<Block> blocks(String text) {
        List<String> lines = text.lines().toList();
        var blocks = new ArrayList<Block>();
        String asMeant = TIGHT_MARKS
                .matcher(TextFile.plainSpaces(FrontMatter.of(text).blankedIn(text)))
                .replaceAll("$0 ");
        for (Node node : children(PARSER.parse(asMeant))) {
            for (Node block : node instanceof ListBlock ? children(node) : List.of(node)) {
                List<SourceSpan> spans = block.getSourceSpans();
                if (!spans.isEmpty()) {
                    var range = new LineRange(
                            spans.getFirst().getLineIndex() + 1, spans.getLast().getLineIndex() + 1);
                    String written = String.join("\n", lines.subList(range.first() - 1, range.last()))
                            .stripTrailing();
                    blocks.add(new Block(
                            kindOf(node), node instanceof Heading heading ? heading.getLevel() : 0, range, written));
                }
            }
        }
        return blocks;
    }

    /// The blocks as one text again, spaced as they were.
    public static String join(List<Block> blocks) {
        var text = new StringBuilder();
        int previous = 0;
        for (Block block : blocks) {
            text.append(block.lines().first() == previous + 1 ? "\n" : "\n\n").append(block.text());
            previous = block.lines().last();
        }
        return text.toString().strip();
    }

    private static Kind kindOf(Node node) {
        return switch (node) {
            case Heading _ -> Kind.HEADING;
            case ListBlock _ -> Kind.ITEM;
            case FencedCodeBlock _, IndentedCodeBlock _ -> Kind.CODE;
            case HtmlBlock _ -> Kind.HTML;
            default -> Kind.PROSE;
        };
    }

    private static List<Node> children(Node parent) {
        return Stream.iterate(parent.getFirstChild(), Objects::nonNull, Node::getNext)
                .toList();
    }
}
