package dev.precedent.ui.widget;

import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import org.commonmark.node.Code;
import org.commonmark.node.Delimited;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Link;
import org.commonmark.node.ListBlock;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.parser.Parser;

/// The Markdown that a model writes, as a person reads it. Tags and links stay plain text.
public final class Prose {
    private static final Parser MARKDOWN = Parser.builder().build();

    private Prose() {}

    public static List<Region> of(String markdown) {
        return blocks(MARKDOWN.parse(markdown)).toList();
    }

    private static Stream<Region> blocks(Node parent) {
        return children(parent).flatMap(node -> switch (node) {
            case Paragraph _ -> Stream.of(paragraph(words(node)));
            case Heading _ -> Stream.of(paragraph(strong(words(node))));
            case FencedCodeBlock code -> Stream.of(Ui.code(code.getLiteral()));
            case IndentedCodeBlock code -> Stream.of(Ui.code(code.getLiteral()));
            case HtmlBlock html -> Stream.of(Ui.code(html.getLiteral()));
            case ListBlock list -> Stream.of(list(list));
            default -> blocks(node);
        });
    }

    private static Region list(ListBlock list) {
        List<Node> items = children(list).toList();
        return Ui.column(
                4,
                IntStream.range(0, items.size())
                        .mapToObj(i -> new HBox(
                                6,
                                Ui.label(
                                        list instanceof OrderedList ordered
                                                ? (ordered.getMarkerStartNumber() + i) + "."
                                                : "•",
                                        Ui.MUTED,
                                        "list-marker"),
                                Ui.grow(Ui.column(6, blocks(items.get(i)).toArray(Region[]::new)))))
                        .toArray(HBox[]::new));
    }

    private static Region paragraph(Stream<Text> words) {
        var flow = new TextFlow(words.toArray(Text[]::new));
        flow.setMinSize(0, Region.USE_PREF_SIZE);
        return Ui.styled(flow, "prose");
    }

    private static Stream<Text> words(Node parent) {
        return children(parent).flatMap(node -> switch (node) {
            case org.commonmark.node.Text text -> Stream.of(new Text(text.getLiteral()));
            case HtmlInline tag -> Stream.of(new Text(tag.getLiteral()));
            case Code code -> Stream.of(Ui.styled(new Text(code.getLiteral()), Ui.MONO));
            case SoftLineBreak _, HardLineBreak _ -> Stream.of(new Text("\n"));
            // Other marks may well be part of a name, as in `__init__` or `src/*/lib/*`, so they stay.
            case Delimited marked
            when !marked.getOpeningDelimiter().equals("**") ->
                Stream.of(
                                Stream.of(new Text(marked.getOpeningDelimiter())),
                                words(node),
                                Stream.of(new Text(marked.getClosingDelimiter())))
                        .flatMap(part -> part);
            case StrongEmphasis _ -> strong(words(node));
            case Link link -> Stream.concat(words(link), Stream.of(new Text(" (" + link.getDestination() + ")")));
            default -> words(node);
        });
    }

    private static Stream<Text> strong(Stream<Text> words) {
        return words.map(text -> Ui.styled(text, Ui.STRONG));
    }

    private static Stream<Node> children(Node parent) {
        return Stream.iterate(parent.getFirstChild(), Objects::nonNull, Node::getNext);
    }
}
