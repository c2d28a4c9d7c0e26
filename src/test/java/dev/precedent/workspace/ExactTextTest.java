package dev.precedent.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;

class ExactTextTest {
    @Property(seed = "1", tries = 2000)
    void writingBackWhatWasReadChangesNoByte(
            @ForAll @Chars({'a', 'é', '\r', '\n'}) @StringLength(max = 12) String body, @ForAll boolean marked) {
        var file = new ExactText((marked ? "\uFEFF" : "") + body);

        assertThat(new String(file.replacedBy(file.plain()), UTF_8)).isEqualTo(file.exact());
    }

    @Test
    void inAMixedFileEachLineKeepsItsOwnEnd() {
        assertThat(replace("a\r\nb\nc\r\n", "a\nnew\nb\nc\n")).isEqualTo("a\r\nnew\r\nb\nc\r\n");
    }

    @Test
    void theFileDecidesHowLinesEndAndTheTextWhetherTheLastOneDoes() {
        assertThat(replace("a\n", "b\r\nc")).isEqualTo("b\nc");
        assertThat(replace("a\r\nb", "a\nb\nc\n")).isEqualTo("a\r\nb\r\nc\r\n");
        assertThat(replace("", "new\n")).isEqualTo("new\n");
    }

    private static String replace(String old, String text) {
        return new String(new ExactText(old).replacedBy(text), UTF_8);
    }
}
