package dev.precedent.prompt;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.model.chat.Reply;
import org.junit.jupiter.api.Test;

class DeclarationsTest {
    private static final String BADGE = ".badge {\n  color: red;\n  padding: 2px;\n}\n";

    @Test
    void putsBackPropertiesThatANewOneTookThePlaceOf() {
        assertThat(Declarations.restored("a.css", BADGE, ".badge {\n  margin: 0;\n}\n", "Give the badge no margin"))
                .isEqualTo(".badge {\n  color: red;\n  padding: 2px;\n  margin: 0;\n}\n");
    }

    @Test
    void leavesAPropertyThatWasChangedOrSpokenOf() {
        String after = ".badge {\n  color: blue;\n}\n";

        assertThat(Declarations.restored("a.css", BADGE, after, "Make it blue, with no padding"))
                .isEqualTo(after);
    }

    @Test
    void putsBackAConstantButNoStatement() {
        assertThat(Declarations.restored("a.py", "LIMIT = 3\nHOST = 'a'\n", "HOST = 'b'\n", "Use host b"))
                .isEqualTo("LIMIT = 3\nHOST = 'b'\n");
        assertThat(Declarations.restored("a.py", "x = slow()\nshow(x)\n", "show(quick())\n", "Speed it up"))
                .isEqualTo("show(quick())\n");
    }

    @Test
    void leavesAnEditThatOnlyDeletesAndFieldsThatLookLikeProperties() {
        String plain = ".badge {\n  color: red;\n}\n";
        String optional = "type A = {\n  email?: string;\n}\n";

        assertThat(Declarations.restored("a.css", BADGE, plain, "Tighten the badge"))
                .isEqualTo(plain);
        assertThat(Declarations.restored("a.ts", optional.replace("?", ""), optional, "Loosen A"))
                .isEqualTo(optional);
    }

    @Test
    void aNewFunctionSentAloneGoesAtTheEnd() {
        String file = "def one():\n    return 1\n";
        var reply = new Reply("```\ndef two():\n    return 2\n```", 1, 1, 1, false);

        assertThat(Edits.read(reply, Excerpt.whole("n.py", file), "Add two"))
                .isEqualTo(new Parsed.Usable<>(file + "\ndef two():\n    return 2\n"));
    }

    @Test
    void neitherARewriteNorAMemberOfAClassIsAnAddition() {
        assertThat(Declarations.addsTo("export const size = 1;", "export const size = 2;"))
                .isFalse();
        assertThat(Declarations.addsTo("export function load() {}", "export async function load() {}"))
                .isFalse();
        assertThat(Declarations.addsTo("public class A {\n}", "public int size() {\n  return 1;\n}"))
                .isFalse();
    }
}
