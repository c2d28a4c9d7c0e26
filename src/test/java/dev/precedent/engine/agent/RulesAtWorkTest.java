package dev.precedent.engine.agent;

import static dev.precedent.testing.TestApp.ROUNDED;
import static dev.precedent.testing.TestApp.TASK;
import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.engine.api.Decisions;
import dev.precedent.model.AgentId;
import dev.precedent.model.RunId;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Judge;
import dev.precedent.model.knowledge.Result;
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
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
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
    void aRuleAboutTheThingThatItWasTaughtOnIsOnlyAdviceElsewhere() {
        String note = "The button has rounded corners of $radius-pill";
        correct(note);
        app.agents.edit(ROUNDED_CARD, ROUNDED);

        app.run("Give the card rounded corners");
        assertThat(app.editRequests().getLast().lastMessage()).contains("- " + note);

        app.run("Round off the button's corners");
        assertThat(app.editRequests().getLast().lastMessage()).endsWith("Rule: " + note);
    }

    @Test
    void aSmallModelIsNotEvenAdvisedOfSuchARule() {
        app.ollama.uninstallAll().install(ScriptedOllama.Model.chat(ScriptedOllama.SMALL_MODEL, 1_000_000_000));
        correct("The button has rounded corners of $radius-pill");
        app.agents.edit(ROUNDED_CARD);
        int asked = app.ollama.chats().size();

        Run run = app.run("Give the card rounded corners");

        assertThat(run.summary().status()).isEqualTo(RunStatus.VERIFIED);
        assertThat(app.ollama.chats().stream().skip(asked))
                .noneMatch(chat -> chat.text().contains("$radius-pill"));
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
    @CsvSource(delimiter = '|', textBlock = """
            Sheets under themes/dark round their corners with $curve | false
            In themes/, rounded corners use $curve                   | false
            Sheets under styles/ round their corners with $curve     | true
            Keep radii in themes/dark, and round corners with $curve | true
            In light/dark mode, rounded corners use $curve           | true
            Mixins in themes/dark must be reused to round corners    | true
            """)
    void aRuleThatOpensWithAFolderHoldsOnlyThere(String rule, boolean holds) {
        app.repo.write("themes/dark/_ink.scss", "$ink: white;\n").commit("Add a dark theme");
        app.session()
                .decisions()
                .record(Decisions.NewDecision.byPerson(new Statement("How are corners rounded?", rule, "")));
        app.agents.edit(ROUNDED);

        app.run(TASK);

        assertThat(app.editRequests().getLast().lastMessage()).contains((holds ? "Rule: " : "- ") + rule);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Who sits in the corner?  | Whoever joined last             | false
            What do corners get?     | They get $curve                 | true
            How are corners rounded? | Gently, as the designers prefer | true
            """)
    void anImportWithOneWordInCommonAndNoCodeIsOnlyAdvice(String question, String chosen, boolean holds) {
        app.session()
                .decisions()
                .record(new Decisions.NewDecision(
                        new Statement(question, chosen, ""),
                        new Source(Source.Kind.IMPORT, "handbook.md"),
                        null,
                        false,
                        null,
                        List.of()));
        app.agents.edit(ROUNDED);

        app.run(TASK);

        assertThat(app.editRequests().getLast().lastMessage()).contains((holds ? "Rule: " : "- ") + chosen);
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

    private RunId correct(String note) {
        app.agents.edit(SQUARE);
        RunId run = app.run(TASK).summary().runId();
        app.session().verdicts().give(Subject.of(run), Judge.PERSON, Result.FAILURE, note);
        return run;
    }
}
