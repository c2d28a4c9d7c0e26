package dev.precedent.formats.docs;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.precedent.engine.docs.Doc;
import dev.precedent.model.docs.LineRange;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class SplitterTest {
    @Test
    void splitsMarkdownAtHeadingsButNotInsideCode() {
        String text =
                "# Guide\n\n## Colour\n\nUse tokens.\n\n```sh\n# no heading\n```\n\nSpacing\n-------\nUse the grid.\n";
        assertThat(Splitter.split("guide.md", text, false))
                .extracting(Doc.Part::headings, Doc.Part::lines)
                .containsExactly(
                        tuple(List.of("Guide", "Colour"), new LineRange(1, 9)),
                        tuple(List.of("Guide", "Spacing"), new LineRange(11, 13)));
    }

    @Test
    void splitsSourceAtDeclarationsWithTheirComments() {
        String text =
                "// Brand\n$red: #f00;\n$blue: #00f;\n\n// Lifts a card\n@mixin lift {\n  top: 0;\n}\n.card {\n  color: $red;\n}\n";
        assertThat(Splitter.split("_theme.scss", text, false))
                .extracting(Doc.Part::headings, Doc.Part::lines)
                .containsExactly(
                        tuple(List.of("$red: #f00;"), new LineRange(1, 3)),
                        tuple(List.of("@mixin lift"), new LineRange(5, 8)),
                        tuple(List.of(".card"), new LineRange(9, 11)));
    }

    @Test
    void cutsAHugeLineAfterItsSentences() {
        assertThat(Splitter.split("a.md", "Keep every sentence in one piece. ".repeat(500), false))
                .hasSizeGreaterThan(20)
                .allSatisfy(part -> assertThat(part.text()).startsWith("Keep").endsWith("piece."));
    }

    @Test
    void cutsAWrappedParagraphBetweenItsSentencesAndNotAtItsLines() {
        assertThat(Splitter.split("a.md", "Keep every\nsentence in\none piece. ".repeat(60), false))
                .hasSizeGreaterThan(2)
                .allSatisfy(part -> assertThat(part.text()).startsWith("Keep").endsWith("piece."));
    }

    @Property(tries = 150, seed = "4")
    void partsAreSmallWordForWordAndLoseNothing(@ForAll("docs") String text, @ForAll boolean markdown) {
        List<Doc.Part> parts = Splitter.split(markdown ? "a.md" : "a.scss", text, false);
        List<String> lines = text.lines().toList();
        assertThat(parts).allSatisfy(part -> {
            assertThat(part.tokens()).isLessThan(200);
            assertThat(String.join(
                            "\n",
                            lines.subList(part.lines().first() - 1, part.lines().last())))
                    .contains(part.text());
        });
        assertThat(parts.stream().map(Doc.Part::text).collect(joining())).isEqualToIgnoringWhitespace(text);
    }

    @Provide
    Arbitrary<String> docs() {
        return Arbitraries.of(
                        "",
                        "",
                        "# Title",
                        "## Part",
                        "```",
                        "---",
                        "key: value",
                        "- item",
                        "    code",
                        "> quote",
                        "[a]: b",
                        "<!--",
                        "a {",
                        "}",
                        "// note",
                        "Then:",
                        "word ".repeat(50),
                        "word ".repeat(400),
                        "x".repeat(3_000),
                        "🙂漢".repeat(200))
                .list()
                .ofMaxSize(40)
                .map(lines -> String.join("\n", lines));
    }
}
