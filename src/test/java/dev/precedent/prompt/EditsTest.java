package dev.precedent.prompt;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.model.chat.Reply;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EditsTest {
    private static final String MATHS = """
            import math

            def add(a, b):
                return a - b

            def area(r):
                return math.pi * r * r

            def double(x):
                return 2 * x
            """;
    private static final String FIXED = MATHS.replace("a - b", "a + b");

    @ParameterizedTest
    @ValueSource(
            strings = {
                "```python\n%s```",
                "Here is the file:\n\n```\n%s```\n\nUse it so:\n\n```python\nadd(1, 2)\n```",
                "```python\n# maths.py\n%s```",
                "%s"
            })
    void takesTheFileHoweverTheReplyWrapsIt(String reply) {
        assertThat(read(reply.formatted(FIXED), "maths.py", MATHS)).isEqualTo(new Parsed.Usable<>(FIXED));
    }

    @Test
    void skipsAQuotationOfTheOldCode() {
        assertThat(read("Before:\n```\n%s```\nAfter:\n```\n%s```".formatted(MATHS, FIXED), "maths.py", MATHS))
                .isEqualTo(new Parsed.Usable<>(FIXED));
    }

    @Test
    void putsALoneFunctionBackInItsPlace() {
        assertThat(read("```\ndef add(a, b):\n    return a + b\n```", "maths.py", MATHS))
                .isEqualTo(new Parsed.Usable<>(FIXED));
    }

    @ParameterizedTest
    @ValueSource(strings = {"```markdown\n%s```", "````\n%s````", "%s"})
    void keepsFencesInsideTheFile(String reply) {
        String before = "# Use\n\n```\nnpm start\n```\n\nDone.\n";
        String after = before + "\n```sh\nnpm test\n```\n\nThe end.\n";

        assertThat(read(reply.formatted(after), "README.md", before)).isEqualTo(new Parsed.Usable<>(after));
    }

    @Test
    void keepsANewFenceInsideCode() {
        String after = FIXED + "\nHELP = '''\n```python\nadd(1, 2)\n```\n'''\n";

        assertThat(read("```python\n" + after + "```", "maths.py", MATHS)).isEqualTo(new Parsed.Usable<>(after));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "# ... rest of the code",
                "// Rest of the file unchanged",
                "/* existing code */",
                "<!-- ... -->",
                "...",
                "# other functions remain the same",
                "[... existing code ...]",
                "// your code here"
            })
    void refusesAPlaceholder(String placeholder) {
        String reply = "```\n" + FIXED.replace("    return 2 * x", placeholder) + "```";

        assertThat(read(reply, "maths.py", MATHS).toString()).contains("in place of real code");
    }

    @Test
    void allowsOrdinaryCommentsAndSpreads() {
        String after = FIXED + "# other callers rely on this\nxs = [...ys]\n";

        assertThat(read("```\n" + after + "```", "maths.py", MATHS)).isEqualTo(new Parsed.Usable<>(after));
    }

    @Test
    void putsBackImportsThatTheReplySkipped() {
        assertThat(read("```\n" + FIXED.replace("import math\n\n", "") + "```", "maths.py", MATHS))
                .isEqualTo(new Parsed.Usable<>(FIXED));
    }

    @Test
    void putsBackFunctionsThatTheReplyStoppedShortOf() {
        String stopped = FIXED.substring(0, FIXED.indexOf("\ndef double"));

        assertThat(read("```\n" + stopped + "```", "maths.py", MATHS)).isEqualTo(new Parsed.Usable<>(FIXED));
    }

    @Test
    void refusesAReplyThatWasCutOff() {
        var cut = new Reply("```python\nimport math\n\ndef add(a", 1, 1, 1, true);

        assertThat(Edits.read(cut, Excerpt.whole("maths.py", MATHS), "Fix add"))
                .isEqualTo(new Parsed.Unusable<>("it was cut off"));
    }

    @Test
    void refusesToLoseMostOfTheFileUnasked() {
        assertThat(read("```\nx = 1\ny = 2\n```", "maths.py", MATHS))
                .isEqualTo(new Parsed.Unusable<>("it left out most of the existing code"));
    }

    @Test
    void restoresTheIndentationOfARegion() {
        var region = new Excerpt("A.java", List.of("class A {", "    int a;", "    int b;", "}"), 1, 3);

        assertThat(Edits.read(reply("```\nint a;\nlong b;\n```"), region, "Widen b"))
                .isEqualTo(new Parsed.Usable<>("class A {\n    int a;\n    long b;\n}\n"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Replace minus with plus", "Remove the subtraction from add", "Fix the delete button"})
    void noTaskLetsALoneFunctionTakeTheWholeFilesPlace(String task) {
        assertThat(Edits.read(
                        reply("```\ndef add(a, b):\n    return a + b\n```"), Excerpt.whole("maths.py", MATHS), task))
                .isEqualTo(new Parsed.Usable<>(FIXED));
    }

    @Test
    void aCutThatWasAskedForStands() {
        String left = "def double(x):\n    return 2 * x\n";

        assertThat(Edits.read(reply("```\n" + left + "```"), Excerpt.whole("maths.py", MATHS), "Remove all but double"))
                .isEqualTo(new Parsed.Usable<>(left));
    }

    @Test
    void aReplacementLosesOnlyWhatItNames() {
        String wanted = MATHS.replace("import math\n\n", "").replace("math.pi", "3.14");
        String stopped = wanted.substring(0, wanted.indexOf("\ndef double"));

        assertThat(Edits.read(
                        reply("```\n" + stopped + "```"),
                        Excerpt.whole("maths.py", MATHS),
                        "Replace math.pi with 3.14"))
                .isEqualTo(new Parsed.Usable<>(wanted));
    }

    @Test
    void putsBackWhatFollowsAChangedLastLine() {
        String wanted = MATHS.replace("r * r", "r ** 2");

        assertThat(read("```\n" + wanted.substring(0, wanted.indexOf("\ndef double")) + "```", "maths.py", MATHS))
                .isEqualTo(new Parsed.Usable<>(wanted));
    }

    @Test
    void aFunctionThatMovedUpIsNotPutBack() {
        String last = "\ndef double(x):\n    return 2 * x\n";
        String sorted = MATHS.replace(last, "").replace("import math\n", "import math\n" + last);

        assertThat(read("```\n" + sorted + "```", "maths.py", MATHS)).isEqualTo(new Parsed.Usable<>(sorted));
    }

    private static Parsed<String> read(String reply, String path, String before) {
        return Edits.read(reply(reply), Excerpt.whole(path, before), "Fix add");
    }

    private static Reply reply(String text) {
        return new Reply(text, 1, 1, 1, false);
    }
}
