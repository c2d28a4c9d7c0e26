package dev.precedent.engine.agent;

import static dev.precedent.testing.TestApp.BUTTON;
import static dev.precedent.testing.TestApp.CARD;
import static dev.precedent.testing.TestApp.ROUNDED;
import static dev.precedent.testing.TestApp.TASK;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.precedent.engine.api.Decisions;
import dev.precedent.engine.shape.RunShape;
import dev.precedent.model.AgentId;
import dev.precedent.model.DecisionId;
import dev.precedent.model.RunId;
import dev.precedent.model.knowledge.AgentKnowledge;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Guard;
import dev.precedent.model.knowledge.Judge;
import dev.precedent.model.knowledge.Result;
import dev.precedent.model.knowledge.Samples;
import dev.precedent.model.knowledge.Scope;
import dev.precedent.model.knowledge.Source;
import dev.precedent.model.knowledge.Statement;
import dev.precedent.model.knowledge.Subject;
import dev.precedent.model.run.AgentTrace;
import dev.precedent.model.run.Run;
import dev.precedent.model.run.RunStatus;
import dev.precedent.testing.ScriptedOllama;
import dev.precedent.testing.TestApp;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/// Which rules Implement is held to.
class RulesAtWorkTest {
    private static final String SOFT = "Corners always use $radius-soft, never 4px";
    private static final String SQUARE = ROUNDED.replace("$radius", "4px");
    private static final String ROUNDED_CARD = ".card {\n  margin: $space;\n  border-radius: $radius;\n}\n";

    @AutoClose
    private final TestApp app;

    RulesAtWorkTest(@TempDir Path scratch) {
        app = new TestApp(scratch);
    }

    @Test
    void eachFileIsEditedByItsOwnRulesAndNoOthers() {
        teach("Buttons use $radius-pill", BUTTON);
        teach("Cards use $radius-soft", CARD);
        teach("Corners of buttons are rounded with curve()", "electron/**");
        app.agents.plan("edit | " + BUTTON, "edit | " + CARD).edit(ROUNDED, ROUNDED_CARD);

        app.run("Give the button and the card rounded corners");

        assertThat(app.editRequests().getFirst().text())
                .contains("Rule: Buttons use")
                .doesNotContain("Cards use");
        assertThat(app.editRequests().getLast().text())
                .contains("Rule: Cards use")
                .doesNotContain("Buttons use");
        assertThat(app.ollama.chats()).noneMatch(chat -> chat.text().contains("curve()"));
    }

    @Test
    void whatTheBudgetLeavesOutIsRecordedAndAGoldenRuleIsNeverAmongIt() {
        app.ollama.uninstallAll().install(ScriptedOllama.Model.chat(ScriptedOllama.SMALL_MODEL, 1_000_000_000));
        Decisions decisions = app.session().decisions();
        DecisionId golden = decisions.promote(teach("Never shout", "*.scss")).decisionId();
        IntStream.range(0, 30)
                .forEach(n ->
                        teach("Rounded corners of size %d take their radius from $radius-%<d".formatted(n), "*.scss"));
        app.agents.edit(ROUNDED);

        List<RunShape.Rule> rules = RunShape.of(app.run(TASK)).rules();

        String prompt = app.editRequests().getLast().text();
        assertThat(rules).hasSize(31).anyMatch(rule -> !rule.sent());
        assertThat(rules.getFirst())
                .extracting(RunShape.Rule::decisionId, RunShape.Rule::sent)
                .containsExactly(golden, true);
        assertThat(rules)
                .allMatch(rule -> rule.sent()
                        == prompt.contains(decisions.get(rule.decisionId()).asRule()));
    }

    @Test
    void anImportedRecordIsAdviceUntilItHasAScope() {
        Decisions decisions = app.session().decisions();
        var record = new Statement("How are corners rounded?", "Gently", "");
        DecisionId id = decisions
                .record(new Decisions.NewDecision(
                        record, new Source(Source.Kind.IMPORT, "adr.md"), null, false, null, List.of()))
                .decisionId();
        app.agents.edit(ROUNDED, ROUNDED);

        app.run(TASK);
        assertThat(app.editRequests().getLast().lastMessage()).contains("- How are corners rounded? Gently");

        decisions.scope(id, Scope.of(List.of("*.scss")));
        app.run(TASK);
        assertThat(app.editRequests().getLast().lastMessage()).endsWith("Rule: How are corners rounded? Gently");
    }

    @Test
    void aGuardHoldsOnlyWithinItsRulesScope() {
        Decisions decisions = app.session().decisions();
        DecisionId rule = decisions.promote(teach("No pixels", CARD)).decisionId();
        decisions.guard(rule, new Guard("*.scss", Guard.Kind.FORBIDDEN, "px"));
        app.agents.edit(SQUARE);

        assertThat(app.run(TASK).summary().status()).isEqualTo(RunStatus.VERIFIED);
        assertThatThrownBy(() -> decisions.scope(rule, Scope.of(List.of("*.ts"))))
                .hasMessageContaining("has no such file");
    }

    @Test
    void stagesAndExpertsThatOnlyRestateTheTaskLeaveNoKnowledge() {
        app.agents.fill("chosen", "Give the button rounded corners.").edit(ROUNDED);

        Run run = app.run(TASK);
        app.session().verdicts().give(Subject.of(run.summary().runId()), Judge.PERSON, Result.FAILURE, null);

        assertThat(app.session().decisions().list(Decisions.Filter.ALL, 0, 100)).isEmpty();
        assertThat(run.trace().agents()).allMatch(agent -> agent.report().isPresent());
        assertThat(Stream.of(AgentId.RESEARCH, AgentId.IMPLEMENT, AgentId.VERIFY)
                        .map(app.session().agents()::get))
                .extracting(AgentKnowledge::successes, AgentKnowledge::judged)
                .containsExactly(tuple(1, 1), tuple(0, 1), tuple(0, 1));
    }

    @Test
    void aRetryIsHeldToItsCorrectionWhateverThatSeemsToBeAbout() {
        String note = "Sheets under styles/print round their corners with $curve";
        RunId failed = correct(note);
        app.agents.edit(ROUNDED);

        var runs = app.session().runs();
        runs.await(runs.retry(failed, "test").runId(), TestApp.PATIENCE);

        assertThat(app.editRequests().getLast().lastMessage()).endsWith("Rule: " + note);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Printers smear ink, so prefer thin lines.", "Drucker verschmieren Schatten."})
    void aFilesLatestCommitMessageIsHistoryWhateverItsWords(String body) {
        app.repo.write(TestApp.BUTTON, TestApp.ORIGINAL + "\n").commit("Tidy up\n\n" + body);
        app.agents.edit(ROUNDED);

        app.run(TASK);

        assertThat(app.editRequests().getLast().lastMessage()).contains("- Tidy up. " + body);
    }

    @Test
    void anExpertWhoseDocsSpeakOfTheTaskJoins() {
        app.repo.write("precedent.yaml", "requiredDocs:\n  api-agent: [docs/design.md]\n");
        app.agents.edit(ROUNDED);

        Run run = app.run(TASK);

        assertThat(run.trace().agents()).extracting(AgentTrace::agentId).contains(new AgentId("api-agent"));
        assertThat(app.editRequests().getLast().lastMessage()).endsWith("Rounded corners use `$radius`.");
    }

    @Test
    void aSupersededCorrectionIsInNoPromptNotEvenAsTheReasonForAWarning() {
        correct(SOFT);
        Decision old = app.session().decisions().list(Decisions.Filter.ALL, 0, 100).stream()
                .filter(decision -> decision.statement().chosen().equals(SOFT))
                .findFirst()
                .orElseThrow();
        var amended = new Statement("How are corners rounded?", "Corners use $curve", "");
        app.session()
                .decisions()
                .record(new Decisions.NewDecision(amended, Source.PERSON, null, false, old.decisionId(), List.of()));
        app.agents.edit(ROUNDED);
        int asked = app.ollama.chats().size();

        app.run(TASK);

        assertThat(app.ollama.chats().stream().skip(asked))
                .noneMatch(chat -> chat.text().contains("$radius-soft"));
        assertThat(app.editRequests().getLast().lastMessage()).endsWith("Corners use $curve");
    }

    private DecisionId teach(String rule, String glob) {
        return app.session()
                .decisions()
                .record(Decisions.NewDecision.rule(rule, false, Scope.of(List.of(glob)), Samples.NONE))
                .decisionId();
    }

    private RunId correct(String note) {
        app.agents.edit(SQUARE);
        RunId run = app.run(TASK).summary().runId();
        app.session().verdicts().give(Subject.of(run), Judge.PERSON, Result.FAILURE, note);
        return run;
    }
}
