package dev.precedent.benchmark;

import dev.precedent.engine.api.Decisions;
import dev.precedent.engine.api.Session;
import dev.precedent.model.AgentId;
import dev.precedent.model.RunId;
import dev.precedent.model.Words;
import dev.precedent.model.diff.Diff;
import dev.precedent.model.diff.DiffLine;
import dev.precedent.model.diff.FileDiff;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Guard;
import dev.precedent.model.knowledge.Judge;
import dev.precedent.model.knowledge.Note;
import dev.precedent.model.knowledge.Result;
import dev.precedent.model.knowledge.Scope;
import dev.precedent.model.knowledge.Source;
import dev.precedent.model.knowledge.Statement;
import dev.precedent.model.knowledge.Subject;
import dev.precedent.model.run.Run;
import dev.precedent.model.run.RunRequest;
import dev.precedent.model.run.RunStatus;
import dev.precedent.model.run.RunSummary;
import dev.precedent.model.turn.Editor;
import dev.precedent.model.turn.HookEvent;
import dev.precedent.testing.TestRepo;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/// Fills the demo project as a developer's first hour would: a few rules, a mistake, its correction, and later tasks.
/// The runs are real, so what they do depends on the model.
final class DemoStory {
    static final String FIRST_TASK = "Make the button's text bold";
    static final String SIMILAR_TASK = "Make the cart badge's text bold";
    static final String TURN = "Show a sale tag on discounted products";
    static final String CORRECTION = "For bold text write font-weight: 600, never font-weight: bold";

    private static final Duration PATIENCE = Duration.ofMinutes(30);

    private final Session session;

    DemoStory(Session session) {
        this.session = session;
    }

    void play() {
        Run first = run(FIRST_TASK);
        RunId failed = first.summary().runId();
        FileDiff file = Diff.parse(first.trace().diff()).files().getFirst();
        DiffLine bold = file.added().stream()
                .filter(line -> line.text().contains("bold"))
                .findFirst()
                .orElseThrow();
        Decision rule = session
                .verdicts()
                .correct(
                        Subject.of(failed),
                        new Note(CORRECTION, false, Scope.NONE, new Note.Line(file.path(), bold.newNumber())))
                .changed()
                .stream()
                .filter(Decision::isStated)
                .findFirst()
                .orElseThrow();
        judge(finish(session.runs().retry(failed, "window")), "font-weight: 600");
        session.runs().discard(failed);
        judge(run(SIMILAR_TASK), "font-weight: 600");
        judge(run("Give the product card rounded corners"), "border-radius: $radius");
        recordRules();
        session.decisions().promote(rule.decisionId());
        editorsTurn();
    }

    /// The hooks are called as Claude Code would call them, around edits that are made here.
    private void editorsTurn() {
        var files = new TestRepo(session.project().root());
        Consumer<HookEvent.Kind> call = kind ->
                session.hooks().answer(new HookEvent(Editor.CLAUDE_CODE, kind, "tour", "", TURN, "", List.of(), true));
        call.accept(HookEvent.Kind.PROMPTED);
        files.write(
                        "src/components/SaleTag.scss",
                        "@use '../styles/variables' as *;\n\n.sale-tag {\n  color: $color-primary;\n  font-weight: bold; // stands out\n}\n")
                .write(
                        "src/components/SaleTag.js",
                        "export function SaleTag({ percent }) {\n  // Whole numbers read better.\n  return `<span class=\"sale-tag\">-${Math.round(percent)}%</span>`;\n}\n")
                .write("src/api/client.js", files.read("src/api/client.js").replace("response", "reply"));
        IntStream.range(0, 4).forEach(_ -> call.accept(HookEvent.Kind.STOPPING));
        session.reviews().scan();
    }

    private void recordRules() {
        Decisions decisions = session.decisions();
        Decision colours = rule(
                "Where do colours come from?",
                "Use a $color- variable, never a hex value",
                "A theme must change in one place.",
                "theme-system-agent");
        decisions.promote(colours.decisionId());
        decisions.guard(colours.decisionId(), new Guard("src/**/*.scss", Guard.Kind.FORBIDDEN, "#[0-9a-fA-F]{3,6}"));
        decisions.promote(rule(
                        "How are prices stored?",
                        "As whole cents, formatted only for display",
                        "Fractions of a cent add up.",
                        "state-agent")
                .decisionId());
        rule(
                "How do components reach the server?",
                "Through src/api/client.js, never with fetch",
                "Errors are handled there.",
                "api-agent");
        rule(
                "How long may a request take?",
                "Time out after 10 seconds",
                "Nobody waits longer for a shop.",
                "api-agent");
        rule(
                "How long may a request take?",
                "Time out after 30 seconds",
                "Checkout is slow on mobile networks.",
                "api-agent");
        rule("How are component files named?", "Name them in PascalCase, after the component", "", "component-agent");
        rule(
                "How should component files be named?",
                "Name them in PascalCase after the component",
                "",
                "component-agent");
    }

    private Decision rule(String question, String chosen, String reasoning, String agent) {
        return session.decisions()
                .record(new Decisions.NewDecision(
                        new Statement(question, chosen, reasoning),
                        Source.PERSON,
                        new AgentId(agent),
                        false,
                        null,
                        List.of()));
    }

    private Run run(String task) {
        return finish(session.runs().start(RunRequest.of(task, "window")));
    }

    private Run finish(RunSummary started) {
        Run run = session.runs().await(started.runId(), PATIENCE);
        System.out.printf(
                "%s: %s%n%s%n",
                started.request().task(),
                Words.of(run.summary().status()),
                run.trace().diff());
        return run;
    }

    /// The verdict follows from what the model really wrote.
    private void judge(Run run, String expected) {
        if (run.summary().status().isJudgeable()) {
            boolean worked = run.summary().status() == RunStatus.VERIFIED
                    && run.trace().diff().contains(expected);
            session.verdicts()
                    .give(
                            Subject.of(run.summary().runId()),
                            Judge.PERSON,
                            worked ? Result.SUCCESS : Result.FAILURE,
                            null);
        }
    }
}
