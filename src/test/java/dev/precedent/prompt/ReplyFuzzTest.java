package dev.precedent.prompt;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.model.chat.Reply;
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

    @Property(seed = "1", tries = 1000)
    void anEditLeavesTheLinesOutsideItsExcerptAlone(
            @ForAll("code") String reply, @ForAll("code") String file, @ForAll Random random) {
        Excerpt whole = Excerpt.whole(random.nextBoolean() ? "a.py" : "a.md", file);
        int from = random.nextInt(Math.max(1, whole.to()));
        int to = Math.min(whole.to(), from + 1 + random.nextInt(8));
        Excerpt shown = new Excerpt(whole.path(), whole.lines(), from, to);
        String sent = random.nextBoolean() ? reply : "```\n" + shown.text() + "\n" + reply + "\n```";

        if (Edits.read(reply(sent), shown, random.nextBoolean() ? "Fix f" : "Remove f")
                instanceof Parsed.Usable<String>(String edited)) {
            assertThat(edited).startsWith(String.join("\n", whole.lines().subList(0, from)));
            assertThat(edited.stripTrailing())
                    .endsWith(String.join("\n", whole.lines().subList(to, whole.to()))
                            .stripTrailing());
        }
    }

    @Property(seed = "2", tries = 1000)
    void fencedCodeComesBackAsItWas(@ForAll("code") String code) {
        String plain = code.replace("\r", "");

        assertThat(CodeBlocks.in("Here:\n" + CodeBlocks.fence("a.py", plain) + "\nDone."))
                .containsExactly(plain);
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
        assertThat(Edits.read(reply(text), Excerpt.whole("a.py", "def f(x):\n    return x\n"), "Fix f"))
                .isNotNull();
        assertThat(Edits.read(reply(CodeBlocks.fence("a.py", text)), Excerpt.whole("a.py", text + "x"), "Fix f"))
                .isNotNull();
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
