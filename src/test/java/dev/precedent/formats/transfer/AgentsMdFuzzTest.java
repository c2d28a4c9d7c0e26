package dev.precedent.formats.transfer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.engine.transfer.DecisionFiles;
import dev.precedent.formats.GoldenBlock;
import dev.precedent.formats.TextFile;
import dev.precedent.model.DecisionId;
import dev.precedent.testing.Fuzz;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class AgentsMdFuzzTest {
    private static final String MARK = GoldenBlock.markOf(new DecisionId("a1"));

    @Property(seed = "1", tries = 1000)
    void eachEntryOfABlockIsReadOrSkippedWithAReason(@ForAll("texts") String inside) {
        String text = TextFile.clean(String.join("\n", GoldenBlock.BEGIN, MARK, inside, "", GoldenBlock.END));

        GoldenBlock.find(text).ifPresent(block -> {
            DecisionFiles.Contents read = AgentsMd.read("AGENTS.md", text, block);
            assertThat(read.decisions().size() + read.skipped().size())
                    .isEqualTo(text.lines()
                            .filter(line -> line.startsWith(MARK)
                                    && line.substring(MARK.length()).matches("\\s*"))
                            .count());
            assertThat(read.decisions())
                    .noneMatch(entry -> entry.statement().chosen().isBlank());
        });
    }

    @Provide
    Arbitrary<String> texts() {
        return Fuzz.of(
                "\n" + MARK + "\n",
                "### Which?\n",
                "\n#### Why\n",
                "word ",
                "> ",
                "#",
                "`",
                "```",
                "<!--",
                "-->",
                "&amp;");
    }
}
