package dev.precedent.formats;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class QuotedTest {
    @Property(tries = 300, seed = "4")
    void anyTextStaysOneBlockAndReadsBackUnchanged(@ForAll("texts") String text) {
        String written = Quoted.write(text);
        assertThat(Markdown.blocks("# Before\n\n" + written + "\n\n# After")).hasSize(3);
        assertThat(written).doesNotContain("<!--");
        assertThat(Quoted.read(written)).isEqualTo(text);
    }

    @Provide
    Arbitrary<String> texts() {
        return Arbitraries.of(
                        "\n", " ", "word", "# ", "```", "`", "> ", "<!--", "<\\!--", "---", GoldenBlock.END, "\"", "$1")
                .list()
                .ofMaxSize(8)
                .map(pieces -> String.join("", pieces).strip())
                .filter(text -> !text.isEmpty());
    }
}
