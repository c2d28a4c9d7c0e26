package dev.precedent.prompt;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.model.chat.Reply;
import dev.precedent.model.code.Outline;
import dev.precedent.testing.Fuzz;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;

class ReplyFuzzTest {
    private static final String[] CODE = {
        "```\n",
        "\n```",
        "````",
        "```js\n",
        "~~~",
        "def f(x):\n",
        "    return x\n",
        "a {\n",
        "}\n",
        "}",
        "// ...",
        "# a.py\n",
        "/*",
        "*",
        "import b\n",
        "…",
        "@x\n",
        "else:\n",
        "(",
        "word"
    };
    private static final String[] JSON = {
        "{",
        "}",
        "[",
        "]",
        "\"",
        ",",
        ":",
        "{\"why\":\"",
        "\"}",
        "\"files\":[\"a\",",
        "{\"files\":",
        "\"../x\"",
        "null",
        "1e999",
        "It is. ",
        "\\n",
        "\\ud83d",
        "\\u0000",
        "🙂🙂🙂"
    };

    private final Form form = new Form().text("why", 12).choices("files", List.of("a", "b"), 1);

    @Property(seed = "1", tries = 500)
    void thePartsOfAFileAreItsLinesInOrderAndPutBackChangeNothing(@ForAll("code") String file, @ForAll Random random) {
        Excerpt whole = Excerpt.whole("a.txt", file + "\n");

        List<Excerpt> parts = Parts.of(whole, Outline.NONE, 1 + random.nextInt(30));

        assertThat(parts.stream()
                        .flatMap(part -> Excerpt.linesOf(part.text() + "\n").stream())
                        .filter(line -> !line.isEmpty()))
                .containsExactlyElementsOf(
                        whole.lines().stream().filter(line -> !line.isEmpty()).toList());
        assertThat(parts)
                .allSatisfy(part -> assertThat(part.replacedBy(part.lines().subList(part.from(), part.to())))
                        .isEqualTo(file + "\n"));
    }

    @Property(seed = "2", tries = 1000)
    void fencedCodeComesBackAsItWas(@ForAll("code") String code) {
        String plain = code.replace("\r", "");

        assertThat(CodeBlocks.only("Here:\n" + CodeBlocks.fence("a.py", plain) + "\nDone.", (_, _) -> false))
                .isEqualTo(new Parsed.Usable<>(Excerpt.linesOf(plain + "\n")));
    }

    @Property(seed = "3", tries = 1000)
    void aFormHoldsOnlyWhatItOffered(@ForAll("json") String text, @ForAll boolean quoted) {
        form.read(quoted ? Form.sample(Map.of("why", text, "files", text)) : text)
                .ifPresent(filled -> {
                    String why = filled.text("why");
                    assertThat(why.codePoints().count()).isLessThanOrEqualTo(12);
                    assertThat(why).doesNotContain("\n");
                    assertThat(StandardCharsets.UTF_8.newEncoder().canEncode(why))
                            .as(why)
                            .isTrue();
                    assertThat(filled.choices("files")).isSubsetOf("a", "b").hasSizeLessThan(2);
                });
    }

    @Property(seed = "4", tries = 30, shrinking = ShrinkingMode.OFF)
    void aModelInALoopIsReadToTheEnd(@ForAll("loops") String text) {
        assertThat(reply("<think>" + text + "</think>done").answer()).isEqualTo("done");
        assertThat(ToolCalls.in(reply(text))).isEmpty();
        assertThat(NamedFiles.in(text + " b.py", List.of("b.py")).existing()).containsExactly("b.py");
    }

    @Provide
    Arbitrary<String> code() {
        return Fuzz.of(CODE);
    }

    @Provide
    Arbitrary<String> json() {
        return Fuzz.of(JSON);
    }

    @Provide
    Arbitrary<String> loops() {
        return Fuzz.withRuns(CODE);
    }

    private static Reply reply(String text) {
        return new Reply(text, 1, 1, 1, false);
    }
}
