package dev.precedent.cli;

import static dev.precedent.testing.TestApp.BUTTON;
import static dev.precedent.testing.TestApp.CARD;
import static dev.precedent.testing.TestApp.ROUNDED;
import static dev.precedent.testing.TestApp.TASK;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.precedent.engine.api.Verdicts;
import dev.precedent.formats.transfer.LocalDecisionFiles;
import dev.precedent.model.Progress;
import dev.precedent.model.knowledge.Note;
import dev.precedent.model.knowledge.Scope;
import dev.precedent.model.knowledge.Subject;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RuleCommandsTest extends CommandTest {
    private static final String SQUARE = ROUNDED.replace("$radius", "4px");

    @Test
    void aRuleIsListedForTheFilesInItsScopeAndNoOthers() {
        String any = teach("Never use any", "--files", "*.ts", "--files", "!*.spec.ts");
        String near = teach("Talk to the window through IPC", "--files", "electron/**");

        assertThat(rules("electron/main.ts")).containsExactly(near, any);
        assertThat(rules("src/a.ts")).containsExactly(any);
        assertThat(rules("src/a.spec.ts", "--task", "Never use any to talk to the window through IPC"))
                .isEmpty();
        assertThat(rules()).containsExactly(near, any);
        assertThat(shell.text("rules", "src/a.ts")).contains("Never use any", "src/a.ts is in its scope");
        assertThat(app.ollama.requests()).isEmpty();
    }

    @Test
    void aPathIsAFileOrAFolderFromWhereItIsTyped() {
        String rule = teach("Use the tokens", "--files", "styles/*.scss");

        assertThat(rules("styles")).containsExactly(rule);
        assertThat(shell.in(app.repo.root().resolve("styles")).json("rules", "card.scss"))
                .hasSize(1);
        assertThat(shell.in(scratch).json("--project", "shop", "rules", CARD)).hasSize(1);
    }

    @Test
    void aGoldenRuleInScopeIsInEveryBriefAndOneOutOfScopeInNone() {
        String any = teach("Never use any", "--golden");
        shell.json("decisions", "guard", any, "--files", "**/*.ts", "--forbid", ": any");
        teach(
                "Only in electron/: show a snack through IPC when a task is deleted",
                "--golden",
                "--files",
                "electron/**");
        teach("Corners in CSS are rounded with $radius");

        assertThat(List.of("Add an effect that shows a snack when a task is deleted", "Sort the tags", "Add a retry"))
                .allSatisfy(task -> assertThat(each(
                                shell.json("brief", task, "--file", "src/effects.ts")
                                        .get("precedents"),
                                "decisionId"))
                        .containsExactly(any));
    }

    @Test
    void thereIsNoCapAndABriefSaysWhatItHadNoRoomFor() {
        List<String> rules = Stream.of(
                        "validate the body",
                        "need a token",
                        "are paged",
                        "log the caller",
                        "return 201",
                        "are idempotent")
                .map(rule -> teach("Order endpoints " + rule))
                .toList();

        assertThat(rules("--task", "Add an order endpoint")).containsExactlyInAnyOrderElementsOf(rules);
        JsonNode brief = shell.json("brief", "Add an order endpoint", "--budget", "40");
        assertThat(brief.get("leftOut"))
                .isNotEmpty()
                .hasSize(6 - brief.get("precedents").size());
    }

    @Test
    void whySaysWhyARuleIsOrIsNotAmongThem() {
        String rule = teach("Never use any", "--files", "*.ts");

        assertThat(shell.json("rules", "a.ts", "--why", rule).at("/0/applies").asBoolean())
                .isTrue();
        assertThat(shell.text("rules", "a.py", "--why", rule)).contains("Its scope is *.ts, which leaves out a.py.");
        assertThat(shell.json("decisions", "scope", rule).get("scope")).isEmpty();
        assertThat(shell.text("rules", "a.ts", "--why", rule)).contains("It has no scope");
        assertThat(shell.text("rules", "--task", "Darken the footer", "--why", rule))
                .contains("the task does not recall it");
        shell.json("decisions", "delete", rule);
        assertThat(shell.text("rules", "a.ts", "--why", rule)).contains("It is retired.");
    }

    @Test
    void teachingARuleAgainAddsItsFilesAndExamples() {
        String rule = teach("Log through the logger", "--files", "*.ts", "--bad", "console.log(x)");

        JsonNode again = shell.json("teach", "log through the logger", "--files", "*.js", "--good", "log.info(x)");

        assertThat(again.get("decisionId").asText()).isEqualTo(rule);
        assertThat(again.get("scope") + " " + again.get("bad") + again.get("good"))
                .isEqualTo("[\"*.ts\",\"*.js\"] [\"console.log(x)\"][\"log.info(x)\"]");
        assertThat(shell.text("teach", "Indent by two", "--files", "scr/**")).contains("No file is in scr/** yet");
    }

    @Test
    void aGlobThatTheShellExpandedIsNotTakenForPartOfTheRule() {
        assertThat(shell.run("teach", "No pixels", "--files", BUTTON, CARD).err())
                .contains("Put it in quotes");
        assertThat(rules()).isEmpty();
    }

    @Test
    void aCorrectionSaysItsScopeAndTakesItsExamplesFromTheLineAndTheRetry() {
        app.agents.edit(SQUARE, ROUNDED);
        shell.json("run", TASK);

        String said = shell.text(
                "outcome", "last", "failed", "--note", "Take corners from the tokens", "--at", BUTTON + ":3");
        shell.json("runs", "retry", "last");
        shell.json("outcome", "last", "worked");

        assertThat(said).contains("It holds for *.{css,scss,sass,less}");
        JsonNode rule = shell.json("rules", CARD).get(0);
        assertThat(rule.at("/bad/0").asText()).isEqualTo("border-radius: 4px;");
        assertThat(rule.at("/good/0").asText()).isEqualTo("border-radius: $radius;");
        assertThat(rules("src/corners.js", "--task", TASK))
                .doesNotContain(rule.get("decisionId").asText());
    }

    @Test
    void aNoteForThisOnceSteersTheRetriesAndLeavesNothingBehind() {
        app.agents.edit(SQUARE, SQUARE, ROUNDED, ROUNDED);
        shell.json("run", TASK);
        shell.json("outcome", "last", "failed", "--note", "Make it 9px here", "--once");
        shell.json("runs", "retry", "last");
        shell.json("outcome", "last", "failed", "--note", "Leave the padding", "--once");
        shell.json("runs", "retry", "last");

        assertThat(app.editRequests().getLast().lastMessage()).contains("Make it 9px here", "Leave the padding");

        shell.json("run", TASK);

        assertThat(app.editRequests().getLast().text()).doesNotContain("9px");
        assertThat(shell.json("decisions").toString()).doesNotContain("9px");
        assertThat(shell.json("recall", TASK).get("avoid")).isEmpty();
    }

    @Test
    void aNoteThatIsGivenAgainIsWhatItNowSaysItIs() {
        app.agents.edit(SQUARE);
        shell.json("run", TASK);
        shell.json("outcome", "last", "failed", "--note", "No pixels");

        shell.json("outcome", "last", "failed", "--note", "No pixels", "--once");
        assertThat(rules(CARD)).isEmpty();

        shell.json("outcome", "last", "failed", "--note", "No pixels", "--files", BUTTON);
        assertThat(rules(BUTTON)).hasSize(1);
        assertThat(rules(CARD)).isEmpty();
    }

    @Test
    void aLineThatIsNotInTheChangeIsRefusedAndNothingIsRecorded() {
        app.agents.edit(SQUARE);
        Subject run = Subject.of(app.run(TASK).summary().runId());
        Verdicts verdicts = app.session().verdicts();

        assertThatThrownBy(() ->
                        verdicts.correct(run, new Note("No", false, Scope.NONE, Note.Line.parse("button.scss:40"))))
                .hasMessageContaining("The lines that it adds are: 3.");
        assertThatThrownBy(() -> verdicts.correct(run, new Note("No", false, Scope.NONE, Note.Line.parse(CARD + ":1"))))
                .hasMessageContaining("which has: " + BUTTON);
        assertThat(verdicts.standing(run).verdict()).isNull();
    }

    @Test
    void aGuardedRuleLosesNoFileToANarrowerSuccessor() {
        String golden = teach("Never use any", "--golden");
        shell.json("decisions", "guard", golden, "--files", "*.ts", "--forbid", ": any");
        String narrow = teach("Use unknown", "--files", "packages/ui/**");

        shell.json("decisions", "supersede", golden, narrow);

        assertThat(rules("src/a.ts")).containsExactly(narrow);
    }

    @Test
    void aScopeSurvivesEachExportAndASuccession() {
        String old = teach("Use px", "--files", "*.{css,scss}", "--files", "!vendor", "--golden");
        String rule = decide("Which unit?", "Use rem", "--supersedes", old);
        shell.json("export", "--output", "all.jsonl");
        shell.json("export", "--format", "madr");
        shell.json("export", "--format", "agents-md");

        assertThat(rules(CARD)).containsExactly(rule);
        assertThat(Stream.of("all.jsonl", "docs/decisions", "AGENTS.md"))
                .allSatisfy(path -> assertThat(new LocalDecisionFiles(app.repo.root())
                                .read(List.of(app.repo.root().resolve(path)), Progress.SILENT)
                                .decisions()
                                .getLast())
                        .extracting(
                                found -> found.statement().chosen(),
                                found -> found.curation().scope().globs())
                        .containsExactly("Use rem", List.of("*.{css,scss}", "!vendor")));
    }

    private String teach(String... arguments) {
        return shell.json(
                        Stream.concat(Stream.of("teach"), Stream.of(arguments)).toArray(String[]::new))
                .get("decisionId")
                .asText();
    }

    private List<String> rules(String... arguments) {
        return each(
                shell.json(
                        Stream.concat(Stream.of("rules"), Stream.of(arguments)).toArray(String[]::new)),
                "decisionId");
    }
}
