package dev.precedent.engine.implement;

import static dev.precedent.testing.ScriptedReply.call;
import static dev.precedent.testing.ScriptedReply.function;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.precedent.engine.shape.RunShape;
import dev.precedent.model.AgentId;
import dev.precedent.model.run.Exit;
import dev.precedent.model.run.ImplementerKind;
import dev.precedent.model.run.Run;
import dev.precedent.model.run.RunEvent;
import dev.precedent.model.run.RunRequest;
import dev.precedent.model.run.RunStatus;
import dev.precedent.model.run.RunSummary;
import dev.precedent.testing.ScriptedOllama;
import dev.precedent.testing.ScriptedReply;
import dev.precedent.testing.TestApp;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ToolLoopTest {
    private static final String TAX = "def calc_tax(x):\n    return x / 5\n";
    private static final String TASK = "Tidy the tax module";
    private static final ScriptedReply QUARTER =
            call("edit_file", "path", "tax.py", "old_text", "x / 5", "new_text", "x / 4");

    @AutoClose
    private final Scene scene;

    private final TestApp app;

    ToolLoopTest(@TempDir Path scratch) {
        scene = new Scene(scratch);
        app = scene.app;
        app.ollama.uninstallAll().install(ScriptedOllama.Model.withTools(16_384));
        app.repo
                .write("tax.py", TAX)
                .write("cart.py", "from tax import calc_tax\n\nprint(calc_tax(1))\n")
                .write("old.txt", "old\n")
                .commit("Add tax");
    }

    @Test
    void aLargeModelWithToolsUsesEveryOneOfThem() {
        app.agents.turns(
                ScriptedReply.calls(List.of(
                        function("list_files"),
                        function("search", "text", "calc_tax"),
                        function("outline", "path", "tax.py"),
                        function("read_file", "path", "./tax.py", "first_line", "2"))),
                call("find_uses", "path", "tax.py", "symbol", "calc_tax"),
                QUARTER,
                call("rename_symbol", "path", "tax.py", "symbol", "calc_tax", "to", "vat"),
                call("move_file", "path", "tax.py", "to", "money/tax.py"),
                call("create_file", "path", "money/__init__.py", "content", ""),
                call("delete_file", "path", "old.txt"),
                call("run_checks"));

        Run run = scene.applied(TASK);

        assertThat(RunShape.of(run).implementer()).isEqualTo(ImplementerKind.TOOLS);
        assertThat(run.summary().status()).isEqualTo(RunStatus.VERIFIED);
        assertThat(results())
                .containsSubsequence(
                        "styles/ (2 files)",
                        "cart.py:3: print(calc_tax(1))",
                        "1-2: def calc_tax(x)",
                        "lines 2 of 2:\n    return x / 5",
                        "cart.py:3",
                        "1 of 1 pass");
        assertThat(Scene.done(run)).hasSize(11);
        assertThat(app.repo.read("money/tax.py")).isEqualTo("def vat(x):\n    return x / 4\n");
        assertThat(app.repo.read("cart.py")).isEqualTo("from money.tax import vat\n\nprint(vat(1))\n");
        assertThat(List.of(app.repo.exists("old.txt"), app.repo.exists("money/__init__.py")))
                .containsExactly(false, true);
    }

    @Test
    void theImplementerCanBeChosenButNotAgainstTheModel() {
        app.agents.edit(TAX.replace("5", "4"));
        Run planned =
                app.run(new RunRequest("Change tax.py", true, "cli", null, List.of(), ImplementerKind.PLANNED, null));
        assertThat(planned.trace().last(RunEvent.StepsPlanned.class)).isPresent();

        app.ollama.uninstallAll().install(ScriptedOllama.Model.chat("plain:latest", 1_000_000_000));
        assertThatThrownBy(
                        () -> app.run(new RunRequest(TASK, true, "cli", null, List.of(), ImplementerKind.TOOLS, null)))
                .hasMessageContaining("cannot call tools");
    }

    @Test
    void aMissGetsTheNearestRealLinesAndAnAmbiguousTextItsPlaces() {
        app.repo.write("tax.py", "A = 1\n".repeat(30) + TAX);
        app.agents.turns(
                call("edit_file", "path", "tax.py", "old_text", "  return x/5", "new_text", "  return x/4"),
                call("edit_file", "path", "tax.py", "old_text", "x", "new_text", "y"),
                QUARTER);

        assertThat(app.run(TASK).summary().status()).isEqualTo(RunStatus.VERIFIED);
        assertThat(results()).contains("nearest lines are 31-32", TAX, "stands at lines 31, 31, 32");
    }

    @Test
    void anEditThatRemovesADeclarationOrBreaksTheFileWaitsForTheModelsWord() {
        app.repo.write("tax.py", TAX + "\n\ndef spare():\n    return 1\n");
        String spare = "\n\ndef spare():\n    return 1\n";
        app.agents.turns(
                call("edit_file", "path", "tax.py", "old_text", "(x):", "new_text", "(x:"),
                call("edit_file", "path", "tax.py", "old_text", spare, "new_text", ""),
                call("edit_file", "path", "tax.py", "old_text", spare, "new_text", "", "intended", true));

        Run run = scene.applied(TASK);

        assertThat(results()).contains("does not parse", "it would remove `spare`");
        assertThat(app.repo.read("tax.py")).isEqualTo(TAX);
        assertThat(run.trace().warnings()).containsExactly("tax.py loses `spare`.");
    }

    @Test
    void anEditOfAnotherExpertsFileWaitsUntilThatExpertHasBeenHeard() {
        ScriptedReply round =
                call("edit_file", "path", TestApp.BUTTON, "old_text", "}", "new_text", "  border-radius: $radius;\n}");
        app.ollama.answer(chat -> app.agents
                .fill(
                        "chosen",
                        chat.text().contains("styling expert") ? "Take radii from the tokens." : "Keep it plain.")
                .apply(chat));
        app.agents.turns(round, round);

        Run run = scene.applied("Tidy tax.py");

        assertThat(run.trace().agents())
                .extracting(agent -> agent.agentId().value())
                .contains("theme-system-agent");
        assertThat(app.ollama.chats().getLast().text())
                .containsSubsequence("Not applied yet", "Take radii from the tokens.", "Done: 1 file");
        assertThat(app.repo.read(TestApp.BUTTON)).isEqualTo(TestApp.ROUNDED);
    }

    @Test
    void noToolReachesASecretOrLeavesTheWorktree() {
        app.repo.write(".env", "KEY=hunter2\n");
        app.agents.turns(
                ScriptedReply.calls(Stream.of(".env", "../outside.txt", ".git/config")
                        .flatMap(path -> Stream.of(
                                function("read_file", "path", path),
                                function("outline", "path", path),
                                function("delete_file", "path", path),
                                function("create_file", "path", path, "content", "x"),
                                function("edit_file", "path", path, "old_text", "K", "new_text", "x"),
                                function("move_file", "path", path, "to", "plain.txt"),
                                function("move_file", "path", "old.txt", "to", path)))
                        .toList()),
                call("search", "text", "KEY="),
                call("run_checks", "command", "touch made"));

        Run run = app.run(TASK);

        assertThat(Scene.done(run)).containsExactly("search for KEY=", "run the checks");
        assertThat(app.ollama.chats().toString() + run.trace().events()).doesNotContain("hunter2", "Running touch");
        assertThat(run.trace().diff()).isEmpty();
    }

    @Test
    void aLoopThatRepeatsItselfEndsAndIsNotVerified() {
        app.agents
                .turns(QUARTER)
                .turns(Collections.nCopies(20, call("read_file", "path", "tax.py"))
                        .toArray(ScriptedReply[]::new));

        Run run = app.run(TASK);

        assertThat(run.summary().status()).isEqualTo(RunStatus.REJECTED);
        assertThat(exit(run)).isEqualTo(Exit.REPEATING);
        assertThat(Scene.done(run)).hasSize(5);
    }

    @Test
    void theTurnsRunOutWhileOlderResultsMakeRoom() {
        app.repo.write(
                "long.txt",
                IntStream.range(0, 2_000)
                        .mapToObj("Line %d of the long file\n"::formatted)
                        .collect(joining()));
        IntStream.rangeClosed(1, 101)
                .forEach(line -> app.agents.turns(call("read_file", "path", "long.txt", "first_line", line)));

        Run run = app.run(TASK);

        assertThat(exit(run)).isEqualTo(Exit.TURN_LIMIT);
        assertThat(run.summary().status()).isEqualTo(RunStatus.ERROR);
        assertThat(run.trace().of(AgentId.IMPLEMENT).exchanges())
                .hasSize(100)
                .allMatch(sent -> sent.prompt().tokens() + sent.prompt().maxOutputTokens() <= 16_384);
        assertThat(app.ollama.chats().getLast().text())
                .contains("Task: " + TASK, "Dropped to make room", "lines 99-")
                .doesNotContain("lines 1-");
    }

    @Test
    void aContextThatCannotHoldTheTaskIsANamedExit() {
        app.agents.turns(Collections.nCopies(9, ScriptedReply.contextOverflow()).toArray(ScriptedReply[]::new));

        assertThat(exit(app.run(TASK))).isEqualTo(Exit.CONTEXT_FULL);
    }

    @Test
    void eachKindOfBadCallIsAnsweredAndSixInARowEndTheLoop() {
        app.agents.turns(
                call("bash", "command", "ls"),
                call("read_file"),
                call("read_file", "path", "tax.py", "first_line", "last"),
                ScriptedReply.status(500, "error parsing tool call: raw='{', err=unexpected end of JSON input"),
                ScriptedReply.text("<function=read_file>\n<parameter=path>tax.py</parameter>\n</function>"),
                ScriptedReply.cutOff("{\"name\": \"create_file\""),
                QUARTER);

        Run run = app.run(TASK);

        assertThat(exit(run)).isEqualTo(Exit.MISTAKES);
        assertThat(app.ollama.chats().getLast().text())
                .contains("no tool bash", "needs path", "of type integer", "could not be read");
    }

    @ParameterizedTest
    @ValueSource(strings = {"%s", "```json\n%s\n```", "<tool_call>\n%s\n</tool_call>", "<think>Hm.</think>\n%s"})
    void aCallThatIsWrittenAsTextCounts(String form) {
        app.agents.turns(ScriptedReply.text(
                form.formatted("{\"name\": \"delete_file\", \"arguments\": {\"path\": \"old.txt\"}}")));

        assertThat(app.run(TASK).summary().changedFiles()).containsExactly("old.txt");
    }

    @Test
    void aModelThatOnlyAnnouncesItsWorkIsToldToGoOn() {
        app.agents.turns(ScriptedReply.text("I will now edit tax.py."), QUARTER);

        assertThat(app.run(TASK).summary().changedFiles()).containsExactly("tax.py");
    }

    @Test
    void finishingOverARefusedEditOrWithWorkLeftIsNotVerified() {
        app.agents.turns(QUARTER, call("edit_file", "path", "cart.py", "old_text", "absent", "new_text", "x"));
        assertThat(app.run(TASK).summary().message()).contains("Left to do: edit cart.py");

        ScriptedReply partly = call("finish", "summary", "Half", "left", "The docs");
        app.agents.turns(QUARTER, partly, partly);
        RunSummary run = app.run(TASK).summary();
        assertThat(run.status()).isEqualTo(RunStatus.REJECTED);
        assertThat(run.message()).contains("Left to do: The docs.");
    }

    @Test
    void askingAgainForARenameThatIsDoneLeavesNothingToDo() {
        Stream.of("tax.py", "cart.py", "tax.py")
                .forEach(path ->
                        app.agents.turns(call("rename_symbol", "path", path, "symbol", "calc_tax", "to", "vat")));

        assertThat(app.run(TASK).summary().status()).isEqualTo(RunStatus.VERIFIED);
    }

    @Test
    void aFinishBesideARefusedCallDoesNotCount() {
        app.agents.turns(
                ScriptedReply.calls(List.of(
                        function("edit_file", "path", "src/tax.py", "old_text", "5", "new_text", "4"),
                        function("finish", "summary", "Done"))),
                QUARTER);

        assertThat(app.run(TASK).summary().changedFiles()).containsExactly("tax.py");
        assertThat(results()).contains("These have its name: tax.py");
    }

    @Test
    void finishingWithNoChangeIsAnAnswer() {
        app.agents.turns(call("finish", "summary", "It is tidy already."));

        Run run = app.run(TASK);

        assertThat(run.summary().status()).isEqualTo(RunStatus.ANSWERED);
        assertThat(run.trace().answer()).contains("It is tidy already.");
    }

    @Test
    void aResumedLoopHasItsConversationAndItsChanges() {
        app.agents.turns(
                call("read_file", "path", "cart.py"),
                QUARTER,
                ScriptedReply.diesAfter("Now"),
                call("delete_file", "path", "old.txt"));

        Run run = scene.resumed(app.run(TASK));

        assertThat(run.summary().changedFiles()).containsExactlyInAnyOrder("tax.py", "old.txt");
        assertThat(app.ollama.chats().getLast().text())
                .containsSubsequence("print(calc_tax(1))", "interrupted", "- edit tax.py");
    }

    private String results() {
        return app.ollama.chats().getLast().messages().stream()
                .filter(turn -> turn.role().equals("tool"))
                .map(ScriptedOllama.Turn::content)
                .collect(joining("\n"));
    }

    private static Exit exit(Run run) {
        return run.trace().last(RunEvent.Exited.class).orElseThrow().exit();
    }
}
