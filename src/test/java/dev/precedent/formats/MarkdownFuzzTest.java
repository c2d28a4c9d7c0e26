package dev.precedent.formats;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.formats.adr.AdrReader;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.knowledge.Statement;
import dev.precedent.testing.Fuzz;
import java.nio.file.Path;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;

class MarkdownFuzzTest {
    private static final String[] PIECES = {
        "---\n",
        "\n---\n",
        "title: ",
        "globs: ",
        "status: ",
        "# Use X\n",
        "\n## Decision\n",
        "\n## Status\n",
        "\n## Context\n",
        "\n## Considered Options\n",
        "\n## Decision Outcome\n",
        "\n## More Information\n",
        "Chosen option: ",
        "because ",
        "Superseded by ",
        "[2](0002-b.md)",
        "accepted",
        "- ",
        "* ",
        "> ",
        "1. ",
        "|",
        "**",
        "\"",
        "'",
        "[",
        "]",
        "{",
        "}",
        ",",
        "#",
        "```",
        "<!--",
        "-->",
        "===",
        "word ",
        "token=",
        "://"
    };

    @Property(seed = "1", tries = 1000)
    void frontMatterIsBlankedWithoutMovingALine(@ForAll("texts") String rest) {
        String text = TextFile.clean("---\n" + rest);
        FrontMatter matter = FrontMatter.of(text);

        assertThat(matter.blankedIn(text)
                        .stripTrailing()
                        .lines()
                        .skip(matter.lineCount())
                        .toList())
                .isEqualTo(text.stripTrailing().lines().skip(matter.lineCount()).toList());
        assertThat(matter.list("globs")).noneMatch(String::isBlank);
        assertThat(matter.text("title")).doesNotContain("\n");
        assertThat(FrontMatter.of(text.replace("\n", "\r\n"))).isEqualTo(matter);
    }

    @Property(seed = "4", tries = 300)
    void noValueCostsALineItsKey(@ForAll("texts") String value) {
        assertThat(FrontMatter.of("---\nglobs: " + value.replaceAll("[\r\n]", "") + "\n---\n")
                        .values())
                .containsOnlyKeys("globs");
    }

    @Property(seed = "2", tries = 1000)
    void aRecordIsReadOrRefusedWithAReason(@ForAll("texts") String text, @ForAll boolean decides) {
        read(decides ? "# Use X\n\n## Decision\n\n" + text : text);
    }

    @Property(seed = "3", tries = 30, shrinking = ShrinkingMode.OFF)
    void soIsOneWithALongRunOfAnything(@ForAll("runs") String text, @ForAll boolean decides) {
        read(decides ? "# Use X\n\n## Decision\n\n" + text : text);
    }

    @Property(seed = "5", tries = 500)
    void soIsAnExportedOneThatWasEdited(@ForAll("texts") String question, @ForAll("texts") String outcome) {
        read("---\nprecedent-id: a1\n---\n## Context and Problem Statement\n%s\n## Decision Outcome\n%s"
                .formatted(question, outcome));
    }

    private static void read(String text) {
        Path root = Path.of("absent").toAbsolutePath();
        try {
            Statement read = new AdrReader(new RepositoryFiles(root))
                    .read(root.resolve("0001-use-x.md"), TextFile.clean(text))
                    .getFirst()
                    .statement();
            assertThat(read.chosen()).isNotBlank().hasSizeLessThanOrEqualTo(Statement.LIMIT);
            assertThat(read.question()).isNotBlank();
        } catch (PrecedentException refused) {
            assertThat(refused.kind()).isEqualTo(PrecedentException.Kind.BAD_INPUT);
        }
    }

    @Provide
    Arbitrary<String> texts() {
        return Fuzz.of(PIECES);
    }

    @Provide
    Arbitrary<String> runs() {
        return Fuzz.withRuns(PIECES);
    }
}
