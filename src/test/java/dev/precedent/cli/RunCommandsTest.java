package dev.precedent.cli;

import static dev.precedent.testing.TestApp.BUTTON;
import static dev.precedent.testing.TestApp.CHECK;
import static dev.precedent.testing.TestApp.HEX;
import static dev.precedent.testing.TestApp.ORIGINAL;
import static dev.precedent.testing.TestApp.ROUNDED;
import static dev.precedent.testing.TestApp.TASK;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.precedent.model.Sha256;
import dev.precedent.testing.ScriptedReply;
import dev.precedent.testing.TestApp;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RunCommandsTest extends CommandTest {
    @Test
    void aVerifiedRunHasThePromisedShapeAndIsAppliedOnlyWhenAsked() {
        app.agents.edit(ROUNDED);

        Printed printed = shell.run("run", TASK, "--json").exitedWith(0);

        JsonNode run = printed.json();
        assertThat(run.fieldNames())
                .toIterable()
                .contains(
                        "runId",
                        "task",
                        "status",
                        "attempts",
                        "diff",
                        "decisions",
                        "checks",
                        "agents",
                        "tokens",
                        "timings");
        assertThat(run.get("status").asText()).isEqualTo("verified");
        assertThat(each(run.get("agents"), "agentId"))
                .containsExactly("research", "theme-system-agent", "implement", "verify");
        assertThat(each(run.at("/agents/1/docsRead"), "sha256")).contains(Sha256.of(app.repo.read("docs/design.md")));
        assertThat(each(run.get("checks"), "exitCode")).containsExactly("0");
        assertThat(run.at("/tokens/prompt").asInt()).isPositive();
        assertThat(printed.err()).contains("theme-system-agent: read docs/design.md", "verify: " + CHECK + " passed");
        assertThat(app.repo.read(BUTTON)).isEqualTo(ORIGINAL);

        String prefix = run.get("runId").asText().substring(0, 5);
        assertThat(shell.json("runs", "list")).containsExactly(run);
        assertThat(shell.text("runs")).contains(prefix, "verified", "to review", TASK);
        assertThat(shell.text("runs", "show", prefix))
                .contains("+  border-radius: $radius;", "docs/design.md", "precedent runs apply")
                .doesNotContain("\033");
        assertThat(shell.json("runs", "apply", "last").get("disposition").asText())
                .isEqualTo("applied");
        assertThat(app.repo.read(BUTTON)).isEqualTo(ROUNDED);
    }

    @Test
    void inATerminalTheAgentsAreABoardAndTheDiffIsColoured() {
        app.agents.edit(ROUNDED);

        Printed printed = shell.atTerminal().run("run", "--apply", TASK).exitedWith(0);

        assertThat(printed.out())
                .containsPattern("✓.* theme-system-agent .*completed")
                .contains("\033[32m+  border-radius: $radius;\033[0m", "applied");
        assertThat(printed.err()).doesNotContain("spawned");
        assertThat(app.repo.read(BUTTON)).isEqualTo(ROUNDED);
    }

    @Test
    void aRejectedRunExitsWithOneAndIsNotApplied() {
        app.agents.edit(HEX, HEX.replace("ff0000", "ee0000"), HEX.replace("ff0000", "dd0000"));

        Printed printed = shell.run("run", "--apply", TASK).exitedWith(1);

        assertThat(printed.out()).contains("rejected", "3 attempts", "styles/button.scss:3:");
        assertThat(printed.err()).contains("Not applied");
        assertThat(app.repo.read(BUTTON)).isEqualTo(ORIGINAL);
        assertThat(shell.json("runs", "discard", "last").get("disposition").asText())
                .isEqualTo("discarded");
    }

    @ParameterizedTest
    @CsvSource({"edit, lint.sh, pending", "edit, tests/sum.txt, pending", "create, tests/new.txt, applied"})
    void applyLeavesAChangeToTheChecksToAPerson(String step, String path, String disposition) {
        app.repo
                .write("lint.sh", "set -e\ntrue\n")
                .write("tests/sum.txt", "set -e\ntrue\n")
                .write("precedent.yaml", "checks: ['sh lint.sh']\n");
        app.trust();
        app.agents.plan(step + " | " + path).edit("set +e\ntrue");

        JsonNode run =
                shell.runJson("run", "--apply", "--file", path, "Be lenient").json();

        assertThat(run.get("status").asText()).isEqualTo("verified");
        assertThat(run.get("disposition").asText()).isEqualTo(disposition);
        assertThat(shell.json("runs", "apply", "last").get("disposition").asText())
                .isEqualTo("applied");
    }

    @Test
    void whatWasWithdrawnStaysSoWhenAnOlderBackupIsRestored() {
        String backup = scratch.resolve("monday").toString();
        app.agents.edit(ROUNDED);
        shell.json("run", TASK);
        shell.json("outcome", "last", "failed", "--note", "Corners are square");
        shell.json("backup", backup);
        shell.json("outcome", "last", "clear");

        assertThat(shell.json("restore", backup).get("added").has("outcomes")).isFalse();
        assertThat(shell.text("decisions", "list", "--status", "retired")).contains("Corners are square");
    }

    @Test
    void applyLeavesAnUnverifiedRunAlone() {
        app.repo.delete("precedent.yaml");
        app.agents.edit(ROUNDED);

        assertThat(shell.json("run", "--apply", TASK).get("status").asText()).isEqualTo("unverified");
        assertThat(app.repo.read(BUTTON)).isEqualTo(ORIGINAL);
    }

    @Test
    void anApplyThatConflictsStillPrintsTheRunAndNamesTheFile() {
        String mine = ORIGINAL.replace("}", "  outline: none;\n}");
        app.agents.edit((chat, call) -> {
            app.repo.write(BUTTON, mine);
            ScriptedReply.text("```\n" + ROUNDED + "```").send(chat, call);
        });

        Printed printed = shell.runJson("run", "--apply", TASK).exitedWith(2);

        assertThat(printed.json().get("disposition").asText()).isEqualTo("pending");
        assertThat(printed.err().lines().toList().getLast()).contains(BUTTON);
        assertThat(app.repo.read(BUTTON)).isEqualTo(mine);
    }

    @Test
    void aCorrectionIsSentToTheRetryAndNotWithoutMemory() {
        String rule = "Rounded corners always use the $radius variable";
        app.agents.edit(ROUNDED.replace("$radius", "4px"), ROUNDED, ROUNDED);
        shell.json("run", TASK);

        JsonNode changed = shell.json("outcome", "last", "failed", "--note", rule);

        String correction =
                each(changed, "decisionId").get(each(changed, "chosen").indexOf(rule));
        assertThat(shell.json("outcome", "last", "FAILED", "--note", rule)).isEmpty();
        assertThat(shell.json("runs", "retry", "last").get("rules").toString()).contains(correction);
        assertThat(shell.text("outcome", "last", "worked")).contains(correction.substring(0, 8), "% → ");
        assertThat(shell.text("decisions", "show", correction)).contains(rule, "Used in", "worked 1 of 1");
        assertThat(shell.json("outcome", "last", "clear")).isNotEmpty();
        assertThat(shell.json("run", "--no-memory", TASK).get("rules").toString())
                .doesNotContain(correction);
    }

    @Test
    void aTaskStaysTextAndAnAnswerCannotDriveTheTerminal() {
        app.repo.write("notes", "--no-memory");
        app.agents.fill("kind", "explain");
        app.ollama.answer(chat -> chat.format().has("properties")
                ? app.agents.apply(chat)
                : ScriptedReply.text("In café.scss \033]0;owned\007"));
        String awkward = "-h: where is the \"button\" styled?\nCafé ${sys:user.name} 100%n";

        assertThat(shell.json("run", awkward).get("task").asText()).isEqualTo(awkward);
        assertThat(shell.text("runs", "show", "last")).contains("In café.scss").doesNotContain("\033", "\007");
        String atFile = "@" + app.repo.root().resolve("notes");
        assertThat(shell.json("brief", atFile).get("task").asText()).isEqualTo(atFile);
        assertThat(shell.json("brief", "drop", "--", "--force").get("task").asText())
                .isEqualTo("drop --force");
    }

    @Test
    void anotherCommandCancelsARunWhichThenExitsWithOne() {
        app.agents.edit(ScriptedReply.hangs());
        var running = CompletableFuture.supplyAsync(() -> shell.runJson("run", TASK), Thread.ofVirtual()::start);
        await().atMost(TestApp.PATIENCE).until(() -> !app.editRequests().isEmpty());

        assertThat(TestShell.of(app::anotherProcess, app.repo.root()).text("runs", "cancel", "last"))
                .contains("is cancelled");

        assertThat(running.join().exitedWith(1).json().get("status").asText()).isEqualTo("cancelled");
    }
}
