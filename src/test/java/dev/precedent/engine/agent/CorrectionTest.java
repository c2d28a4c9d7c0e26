package dev.precedent.engine.agent;

import static dev.precedent.testing.TestApp.ROUNDED;
import static dev.precedent.testing.TestApp.TASK;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.precedent.engine.api.Decisions;
import dev.precedent.engine.api.Runs;
import dev.precedent.model.AgentId;
import dev.precedent.model.DecisionId;
import dev.precedent.model.Progress;
import dev.precedent.model.RunId;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Guard;
import dev.precedent.model.knowledge.Judge;
import dev.precedent.model.knowledge.Result;
import dev.precedent.model.knowledge.Source;
import dev.precedent.model.knowledge.Statement;
import dev.precedent.model.knowledge.Subject;
import dev.precedent.model.run.Match;
import dev.precedent.model.run.Run;
import dev.precedent.model.run.RunRequest;
import dev.precedent.model.run.RunStatus;
import dev.precedent.testing.ScriptedOllama;
import dev.precedent.testing.TestApp;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/// The promise, from end to end: corrected once, the next similar task is given the correction.
class CorrectionTest {
    private static final String NOTE = "Corners always use $radius-soft, never $radius";
    private static final String OTHER_TASK = "Round off the edges of the card";
    private static final String SOFT_CARD = ".card {\n  margin: $space;\n  border-radius: $radius-soft;\n}\n";
    private static final String SOFT_BUTTON = ROUNDED.replace("$radius", "$radius-soft");

    @AutoClose
    private final TestApp app;

    CorrectionTest(@TempDir Path scratch) {
        app = new TestApp(scratch);
    }

    @Test
    void afterARestartAnotherTaskGetsTheNoteLastAndCitesIt() {
        failWithNote();
        app.restart();
        app.agents.edit(SOFT_CARD);

        Run run = app.run(OTHER_TASK);

        assertThat(app.editRequests().getLast().lastMessage()).endsWith(NOTE);
        assertThat(run.trace().of(AgentId.IMPLEMENT).rulesSent())
                .contains(correction().decisionId());
        assertThat(correction().evidence().usageCount()).isEqualTo(1);
    }

    @Test
    void aRunWithoutMemoryIsToldNothing() {
        failWithNote();
        app.agents.edit(SOFT_CARD);
        int asked = app.ollama.chats().size();

        Run run = app.run(new RunRequest(OTHER_TASK, false, "cli", null));

        assertThat(app.ollama.chats().stream().skip(asked))
                .noneMatch(chat -> chat.text().contains(NOTE));
        assertThat(run.trace().of(AgentId.IMPLEMENT).rulesSent()).isEmpty();
    }

    @Test
    void aRetryIsGivenTheNoteOnOneOfTheRunsDecisions() {
        app.agents.edit(ROUNDED, ROUNDED);
        Run first = app.run(TASK);
        String note = "Ask marketing about anything that shoppers can press";
        DecisionId advice = first.decisions().getFirst().decisionId();
        app.session().verdicts().give(Subject.of(advice), Judge.PERSON, Result.FAILURE, note);
        Runs runs = app.session().runs();

        runs.await(runs.retry(first.summary().runId(), "cli").runId(), TestApp.PATIENCE);

        assertThat(app.editRequests().getLast().lastMessage()).endsWith("Rule: " + note);
    }

    @Test
    void aRetryIsGivenEveryNote() {
        RunId failed = failWithNote();
        List<String> more = List.of("Keep the border", "Sort the properties", "Leave no blank line", "Quote no font");
        more.forEach(note -> app.session().verdicts().give(Subject.of(failed), Judge.PERSON, Result.FAILURE, note));
        app.agents.edit(SOFT_BUTTON);
        Runs runs = app.session().runs();

        runs.await(runs.retry(failed, "cli").runId(), TestApp.PATIENCE);

        assertThat(app.editRequests().getLast().lastMessage()).contains(NOTE).contains(more);
    }

    @Test
    void aRetrysSuccessBecomesTheRulesExample() {
        RunId failed = failWithNote();
        Runs runs = app.session().runs();
        app.agents.edit(SOFT_BUTTON, SOFT_CARD);
        runs.await(runs.retry(failed, "cli").runId(), TestApp.PATIENCE);

        app.run(OTHER_TASK);

        List<ScriptedOllama.Turn> turns = app.editRequests().getLast().messages();
        assertThat(turns.get(1).content()).contains(TestApp.ORIGINAL.strip(), TASK);
        assertThat(turns.get(2).content()).contains("border-radius: $radius-soft;");
    }

    @Test
    void aReplyThatOnlyRepeatsTheExampleIsAskedForAgainWithoutIt() {
        RunId failed = failWithNote();
        Runs runs = app.session().runs();
        app.agents.edit(SOFT_BUTTON, SOFT_BUTTON, SOFT_CARD);
        runs.await(runs.retry(failed, "cli").runId(), TestApp.PATIENCE);

        Run run = app.run(OTHER_TASK);

        assertThat(run.trace().diff())
                .contains("+  border-radius: $radius-soft;")
                .doesNotContain(".button");
        assertThat(app.editRequests().getLast().text())
                .doesNotContain(".button {")
                .contains("Rule: " + NOTE);
    }

    @Test
    void aRunsDecisionIsAdviceForASimilarTaskAndIsKeptFromAnotherOnTheSameFile() {
        app.agents.fill("chosen", "Round the button with border-radius.").edit(ROUNDED, ROUNDED, ROUNDED);
        app.run(TASK);
        app.agents.fill("chosen", "Take it from the tokens.");

        app.run("Make the button bold");
        assertThat(app.editRequests().getLast().text()).doesNotContain("Round the button");

        app.run("Round off the button's corners");
        assertThat(app.editRequests().getLast().lastMessage())
                .contains("- Round the button")
                .doesNotContain("Rule: Round the button");
    }

    @Test
    void followingAPrecedentAddsNoEntry() {
        Decision rule = record(false);
        app.agents.edit(SOFT_BUTTON);

        app.run(TASK);

        assertThat(app.session().agents().get(rule.agent()).decisions())
                .extracting(Decision::decisionId)
                .containsExactly(rule.decisionId());
    }

    @Test
    void aWeakModelCannotGetAViolationPastAGuard() {
        Decision rule = record(true);
        app.session().decisions().guard(rule.decisionId(), new Guard("*.scss", Guard.Kind.FORBIDDEN, "\\$radius;"));
        app.agents.edit(ROUNDED, ROUNDED, ROUNDED, ROUNDED);

        Run run = app.run(TASK);

        assertThat(run.summary().status()).isEqualTo(RunStatus.REJECTED);
        assertThat(app.editRequests().getLast().lastMessage()).contains("styles/button.scss:3", "breaks the rule");
        assertThatThrownBy(() -> app.session().runs().apply(run.summary().runId()))
                .hasMessageContaining(NOTE);
    }

    @Test
    void applyTriesTodaysGuards() {
        app.agents.edit(ROUNDED);
        RunId run = app.run(TASK).summary().runId();
        DecisionId rule = record(true).decisionId();
        app.session().decisions().guard(rule, new Guard("*.scss", Guard.Kind.FORBIDDEN, "\\$radius;"));

        assertThatThrownBy(() -> app.session().runs().apply(run)).hasMessageContaining(NOTE);
        assertThat(app.repo.read(TestApp.BUTTON)).isEqualTo(TestApp.ORIGINAL);
    }

    @Test
    void aGuardHoldsWithoutMemoryUntilItIsLifted() {
        DecisionId rule = record(true).decisionId();
        app.session().decisions().guard(rule, new Guard("*.scss", Guard.Kind.FORBIDDEN, "\\$radius;"));
        app.agents.edit(ROUNDED, ROUNDED, ROUNDED, ROUNDED);

        Run run = app.run(new RunRequest(TASK, false, "cli", null));

        assertThat(run.trace().brokenGuards()).isNotEmpty();
        app.session().decisions().guard(rule, null);
        app.session().runs().apply(run.summary().runId());
        assertThat(app.repo.read(TestApp.BUTTON)).isEqualTo(ROUNDED);
    }

    @Test
    void theModelNamesAPatternAndLaterRunsMatchIt() {
        record(false);
        app.agents.edit(SOFT_BUTTON, SOFT_CARD, SOFT_BUTTON, SOFT_BUTTON);
        for (String task : List.of(TASK, OTHER_TASK, "Round the corners of the button")) {
            app.session()
                    .verdicts()
                    .give(Subject.of(app.run(task).summary().runId()), Judge.PERSON, Result.SUCCESS, null);
        }

        app.session().chores().catchUp(Progress.SILENT);

        assertThat(app.run(TASK).trace().of(AgentId.RESEARCH).matches())
                .anyMatch(match -> match.kind() == Match.Kind.PATTERN
                        && match.text().equals("Shared tokens")
                        && match.score() > 0);
    }

    private RunId failWithNote() {
        app.agents.edit(ROUNDED);
        RunId run = app.run(TASK).summary().runId();
        app.session().verdicts().give(Subject.of(run), Judge.PERSON, Result.FAILURE, NOTE);
        return run;
    }

    private Decision record(boolean golden) {
        var statement = new Statement("How are corners rounded?", NOTE, "");
        return app.session()
                .decisions()
                .record(new Decisions.NewDecision(statement, Source.PERSON, null, golden, null, List.of()));
    }

    private Decision correction() {
        return app.session().decisions().list(Decisions.Filter.ALL, 0, 100).stream()
                .filter(decision -> decision.statement().chosen().equals(NOTE))
                .findFirst()
                .orElseThrow();
    }
}
