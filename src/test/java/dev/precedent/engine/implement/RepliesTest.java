package dev.precedent.engine.implement;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.precedent.model.run.Run;
import dev.precedent.model.run.RunStatus;
import dev.precedent.testing.ScriptedReply;
import dev.precedent.testing.TestApp;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/// A reply is applied as it stands, or refused with its reason and asked for again.
class RepliesTest {
    private static final String FEES = "RATE = 5\n\n\ndef fee(amount):\n    return amount * RATE\n";
    private static final String SEVEN = FEES.replace("5", "7");
    private static final String DOOR =
            "export function paint() {\n  return 'red';\n}\n\nexport function close(door) {\n  door.shut = true;\n}\n";
    private static final String BLUE = DOOR.replace("red", "blue");
    private static final String LINE =
            "class Line {\n    final int size;\n\n    Line(int size) {\n        this.size = size;\n    }\n}\n";
    private static final String BAR = "@use 'base' as *;\n\n.bar {\n  top: 1px;\n  color: $mist;\n}\n";
    private static final String YAML = "name: shop\nport: 3000\nhost: local\ndebug: false\n";
    private static final String NOTES = "# Notes\n\nThe port is 3000.\n";
    private static final String USERS =
            "def save(user):\n    name = user.name\n    db.put(name)\n\n\ndef load(key):\n    return db.get(key)\n";

    @AutoClose
    private final Scene scene;

    private final TestApp app;

    RepliesTest(@TempDir Path scratch) {
        scene = new Scene(scratch);
        app = scene.app;
    }

    static Stream<Arguments> refused() {
        String painted = "export function paint() {\n  return 'blue';\n}\n\n";
        String notes = NOTES.replace("3000", "4000");
        return Stream.of(
                arguments(
                        "users.py",
                        USERS,
                        fenced("    name = user.name.strip()\n    db.put(name)"),
                        USERS.replace(".name", ".name.strip()"),
                        ""),
                arguments(
                        "app.yaml",
                        YAML,
                        fenced("port: 4000"),
                        YAML.replace("3000", "4000"),
                        "`name`, `host`, `debug`"),
                arguments(
                        "fees.py",
                        FEES,
                        fenced(SEVEN.replace("return amount * RATE", "print(amount * RATE)")),
                        SEVEN,
                        "the `return` of `fee`"),
                arguments(
                        "bar.scss",
                        BAR,
                        fenced(BAR.substring(BAR.indexOf(".bar"))),
                        BAR.replace("1px", "2px"),
                        "the import of `base`"),
                arguments(
                        "Line.java",
                        LINE,
                        fenced(LINE.replace("    final int size;\n", "")),
                        LINE.replace("= size", "= size + 1"),
                        "this line still uses it"),
                arguments("door.js", DOOR, fenced(painted + "// close() ist unverändert"), BLUE, "`close`"),
                arguments(
                        "door.js",
                        DOOR,
                        fenced(painted + "export function close(door) { /* ... */ }"),
                        BLUE,
                        "the body of `close`"),
                arguments(
                        "users.py",
                        USERS,
                        fenced(USERS.replace("    db.put(name)", "    # 其余不变")),
                        USERS.replace(".name", ".name.strip()"),
                        "where a comment now stands"),
                arguments(
                        "fees.py",
                        FEES,
                        fenced("--- a/fees.py\n+++ b/fees.py\n@@ -1 +1 @@\n-RATE = 5\n+RATE = 7"),
                        SEVEN,
                        "a patch"),
                arguments(
                        "fees.py",
                        FEES,
                        fenced("<<<<<<< SEARCH\nRATE = 5\n=======\nRATE = 7\n>>>>>>> REPLACE"),
                        SEVEN,
                        "a patch"),
                arguments("rate.txt", "RATE = 5\n", fenced("-RATE = 5\n+RATE = 7"), "RATE = 7\n", "a patch"),
                arguments(
                        "NOTES.md",
                        NOTES,
                        fenced(notes) + "\nThen commit it:\n```sh\ngit commit\n```",
                        notes,
                        "more than one code block"),
                arguments("NOTES.md", NOTES, "Sure!\n\n" + notes + "\nAnything else?", notes, "no code block"),
                arguments(
                        "app.json",
                        "{\"port\": 3000}\n",
                        fenced("// File: app.json\n{\"port\": 4000}"),
                        "{\"port\": 4000}\n",
                        ""),
                arguments(
                        "app.toml",
                        "port = 3000\n",
                        fenced("// File: app.toml\nport = 4000"),
                        "port = 4000\n",
                        "the file's name"),
                arguments("door.js", DOOR, fenced(BLUE.replace("'blue';\n}", "'blue';")), BLUE, "does not parse"),
                arguments(
                        "notes.txt", "one\ntwo\nthree\nfour\n", fenced("2"), "one\n2\nthree\nfour\n", "4 of 4 lines"));
    }

    @ParameterizedTest
    @MethodSource
    void refused(String path, String before, String reply, String meant, String reason) {
        app.repo.write(path, before);
        app.agents.fill("meant", "no").edit(ScriptedReply.text(reply)).edit(meant);

        Run run = scene.applied("Ändere " + path);

        assertThat(Scene.refusals(run)).singleElement().asString().contains(reason);
        assertThat(app.editRequests().getLast().lastMessage()).contains("could not be used", reason);
        assertThat(app.repo.read(path)).isEqualTo(meant);
        assertThat(run.trace().warnings()).isEmpty();
    }

    static Stream<Arguments> applied() {
        String share = FEES
                + "\n\ndef share(total, n):\n    # Remainder of the division goes to the first payer\n    return total // n\n";
        String ticks = "HELP = \"\"\"\n```\nrun\n```\n\"\"\"\n";
        String lodash = "import _ from 'lodash';\n\nexport const ids = (rows) => _.map(rows, (row) => row.id);\n";
        String plain = "export const ids = (rows) => rows.map((row) => row.id);\n";
        String guide = "# Guide\n\n```sh\nrun\n```\n";
        return Stream.of(
                arguments("fees.py", FEES, fenced(share), share),
                arguments(
                        "fees.py",
                        FEES,
                        "<think>\n" + fenced(FEES.replace("5", "70")) + "\n</think>\n" + fenced(SEVEN),
                        SEVEN),
                arguments(
                        "fees.py",
                        FEES,
                        "A draft:\n" + fenced(FEES.replace("5", "70")) + "\n</think>\n" + fenced(SEVEN),
                        SEVEN),
                arguments("help.py", "", fenced(ticks), ticks),
                arguments("guide.md", "# Guide\n", fenced(guide), guide),
                arguments("ids.js", lodash, fenced(plain), plain),
                arguments(
                        "go.js",
                        "const go = () => run();\n",
                        fenced("const go = () => { log(); run(); };"),
                        "const go = () => { log(); run(); };\n"),
                arguments(
                        "one.js",
                        "const one = () => {\n  return 1;\n};\n",
                        fenced("const one = () => 1;"),
                        "const one = () => 1;\n"),
                arguments("fees.py", "# a\rb\n" + FEES, fenced("# a\rb\n" + SEVEN), "# a\rb\n" + SEVEN),
                arguments(
                        "fees.py",
                        "\uFEFF" + FEES.replace("\n", "\r\n"),
                        fenced(SEVEN),
                        "\uFEFF" + SEVEN.replace("\n", "\r\n")),
                arguments("fees.py", FEES.strip(), fenced(SEVEN), SEVEN.strip()));
    }

    @ParameterizedTest
    @MethodSource
    void applied(String path, String before, String reply, String after) {
        if (!before.isEmpty()) {
            app.repo.write(path, before);
        }
        app.agents.edit(ScriptedReply.text(reply));

        Run run = scene.applied("修改" + path + "文件");

        assertThat(Scene.refusals(run)).isEmpty();
        assertThat(app.repo.read(path)).isEqualTo(after);
    }

    @Test
    void whatTheModelMeantToRemoveStaysRemovedAndIsNamed() {
        String login = "def login(user):\n    return check(user)\n";
        app.repo.write("auth.py", login + "\n\ndef backdoor():\n    return True\n");
        app.agents.edit(login);

        Run run = scene.applied("Get rid of the backdoor in auth.py");

        assertThat(app.ollama.chats().getLast().lastMessage()).contains("removed `backdoor`");
        assertThat(app.repo.read("auth.py")).isEqualTo(login);
        assertThat(run.trace().warnings()).containsExactly("auth.py loses `backdoor`.");
    }

    @Test
    void aModelThatSendsOneFunctionIsAskedForJustThat() {
        app.repo.write("door.js", DOOR);
        String painted = "export function paint() {\n  return 'blue';\n}";
        app.agents.fill("meant", "no").edit(painted, painted, painted);

        scene.applied("Make the colour blue in door.js");

        assertThat(app.editRequests().getLast().lastMessage())
                .contains("lines 1-3")
                .doesNotContain("close");
        assertThat(app.repo.read("door.js")).isEqualTo(BLUE);
    }

    @Test
    void aFunctionMayStopReturningWhenItIsSentAgain() {
        app.repo.write("fees.py", FEES);
        String printing = FEES.replace("return amount * RATE", "print(amount * RATE)");
        app.agents.fill("meant", "no").edit(printing, printing);

        Run run = scene.applied("Print the fee in fees.py");

        assertThat(run.trace().warnings()).containsExactly("In fees.py, `fee` no longer returns a value.");
        assertThat(app.repo.read("fees.py")).isEqualTo(printing);
    }

    @Test
    void aWholeFileInPlaceOfAPartIsRefused() {
        app.repo.write("door.js", DOOR);
        String painted = "export function paint() {\n  return 'blue';\n}";
        app.agents.fill("meant", "no").edit(painted, painted, BLUE);

        assertThat(Scene.refusals(scene.applied("Make the colour blue in door.js"))
                        .getLast())
                .contains("repeated", "close");
        assertThat(app.repo.read("door.js")).isEqualTo(DOOR);
    }

    @Test
    void codeThatTheGrammarDoesNotKnowGetsThroughWhenItIsSentAgain() {
        app.repo.write("door.js", DOOR);
        String newer = BLUE + "\nconst next = door |> close(%);\n";
        app.agents.edit(newer, newer);

        Run run = scene.applied("Pipe it in door.js");

        assertThat(app.repo.read("door.js")).isEqualTo(newer);
        assertThat(run.trace().warnings()).singleElement().asString().contains("does not parse at line 9");
    }

    @Test
    void invalidJsonNeverGetsThrough() {
        app.repo.write("app.json", "{\"port\": 3000}\n");
        app.agents.edit("{\"port\": 4000,}", "{\"port\": 4000,}", "{\"port\": 4000,}");

        Run run = scene.applied("Change the port in app.json");

        assertThat(run.summary().status()).isEqualTo(RunStatus.ERROR);
        assertThat(run.summary().message()).contains("Nothing was changed", "app.json does not parse");
    }

    @Test
    void twoEqualFilesGetTheSameEdit() {
        app.repo.write("dev.toml", "timeout = 1\n").write("prod.toml", "timeout = 1\n");
        app.agents.plan("edit | dev.toml", "edit | prod.toml").edit("timeout = 2", "timeout = 2");

        scene.applied("Set timeout to 2 in dev.toml and prod.toml");

        assertThat(List.of(app.repo.read("dev.toml"), app.repo.read("prod.toml")))
                .containsOnly("timeout = 2\n");
    }

    private static String fenced(String code) {
        return "```\n" + code.stripTrailing() + "\n```";
    }
}
