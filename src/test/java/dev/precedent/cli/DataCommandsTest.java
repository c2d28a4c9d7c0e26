package dev.precedent.cli;

import static dev.precedent.testing.TestApp.BUTTON;
import static dev.precedent.testing.TestApp.ROUNDED;
import static dev.precedent.testing.TestApp.TASK;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.precedent.engine.api.Session;
import dev.precedent.model.DecisionId;
import dev.precedent.model.Progress;
import dev.precedent.model.RunId;
import dev.precedent.model.run.AgentTrace;
import dev.precedent.model.run.RunEvent;
import dev.precedent.model.run.Trace;
import dev.precedent.testing.TestApp;
import org.junit.jupiter.api.Test;

class DataCommandsTest extends CommandTest {
    @Test
    void aRestoreReachesAnOpenProjectWhichKeepsItsOwnAndCountsTheVerdictsThatCame() {
        String file = scratch.resolve("all.backup").toString();
        String later = scratch.resolve("later.backup").toString();
        String id = decide("Which radius?", "The radius token");
        assertThat(shell.in(scratch).text("backup", "all.backup")).contains("1 decision, 0 runs", file);
        assertThat(shell.refusal(2, "backup", file)).contains("--force");
        shell.json("outcome", id, "worked");
        shell.json("backup", later);

        try (var other = new TestApp(scratch.resolve("other"))) {
            TestShell there = TestShell.on(other).in(app.repo.root());
            Session open = other.precedent().open(app.repo.root(), Progress.SILENT);
            there.json("decide", "--question", "Which client?", "--chosen", "The shared one");

            assertThat(there.json("restore", file).at("/added/decisions").asInt())
                    .isOne();
            await().untilAsserted(() -> assertThat(
                            each(there.json("recall", "Which radius?").get("follow"), "decisionId"))
                    .contains(id));

            there.json("decisions", "edit", id, "--reasoning", "Said here.");
            assertThat(there.text("restore", later)).contains("Left out");
            await().untilAsserted(() -> assertThat(
                            open.decisions().get(new DecisionId(id)).evidence().successes())
                    .isOne());
            JsonNode merged = there.json("decisions", "list");
            assertThat(each(merged, "reasoning")).containsExactlyInAnyOrder("", "Said here.");
            assertThat(there.text("restore", later)).contains("Nothing to add");
            assertThat(there.json("decisions", "list")).isEqualTo(merged);
        }
    }

    @Test
    void aPrunedRunShowsAsBeforeTakesAVerdictAndIsApplied() {
        app.agents.edit(ROUNDED);
        RunId id = app.run(TASK).summary().runId();
        JsonNode before = shell.json("runs", "show", "last");
        String file = scratch.resolve("all.backup").toString();
        shell.json("backup", file);

        assertThat(shell.text("runs", "prune", "--older-than", "1h")).contains("No finished run");
        JsonNode pruned = shell.json("runs", "prune", "--older-than", "0d");

        assertThat(pruned.get("runs").asInt()).isOne();
        assertThat(pruned.get("bytes").asLong()).isGreaterThan(5_000);
        assertThat(shell.json("runs", "prune", "--older-than", "0d").get("runs").asInt())
                .isZero();
        assertThat(shell.json("restore", file).get("added")).isEmpty();
        assertThat(shell.json("runs", "show", "last")).isEqualTo(before);
        Trace trace = app.session().runs().get(id).trace();
        assertThat(trace.all(RunEvent.Streamed.class)).isEmpty();
        assertThat(trace.agents()).flatMap(AgentTrace::exchanges).isEmpty();
        assertThat(shell.json("outcome", "last", "worked")).isNotEmpty();
        shell.json("runs", "apply", "last");
        assertThat(app.repo.read(BUTTON)).isEqualTo(ROUNDED);
    }
}
