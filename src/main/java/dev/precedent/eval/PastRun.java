package dev.precedent.eval;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import dev.precedent.engine.agent.RunKnowledge;
import dev.precedent.engine.api.Verdicts;
import dev.precedent.engine.port.RunStore;
import dev.precedent.model.AgentId;
import dev.precedent.model.DecisionId;
import dev.precedent.model.RunId;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Example;
import dev.precedent.model.knowledge.Judge;
import dev.precedent.model.knowledge.Note;
import dev.precedent.model.knowledge.Result;
import dev.precedent.model.knowledge.Statement;
import dev.precedent.model.knowledge.Subject;
import dev.precedent.model.project.AgentDefinition;
import dev.precedent.model.run.RecordedEvent;
import dev.precedent.model.run.RunEvent;
import dev.precedent.model.run.RunRequest;
import dev.precedent.model.run.RunStatus;
import dev.precedent.model.run.RunSummary;
import dev.precedent.prompt.Task;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/// An earlier run, told to the knowledge base and the run store as its agents would have, with no call to the model.
final class PastRun {
    private static final int CONTEXT_LINES = 3;

    private final RunId id = RunId.random();
    private final EvalSpace.Scratch project;
    private final RunKnowledge knowledge;
    private final Example edit;
    private final Task task;
    private final List<String> files;
    private final String diff;
    private final AgentId expert;

    PastRun(EvalSpace.Scratch project, Example edit, @Nullable RunId retryOf) {

        this.project = project;
        this.edit = edit;
        knowledge = project.knowledge();
        task = new Task(edit.task(), List.of());
        files = List.of(edit.path());
        diff = diffOf(edit);
        expert = project.session()
                .settings()
                .roster()
                .owner(edit.path())
                .map(AgentDefinition::id)
                .orElseGet(() -> project.router().route(edit.task(), files));
        project.runs()
                .create(
                        RunSummary.queued(
                                id,
                                project.session().project().id(),
                                new RunRequest(edit.task(), true, Teacher.CLIENT, retryOf),
                                Teacher.CLIENT,
                                Instant.now()),
                        Duration.ofHours(1));
    }

    RunId id() {
        return id;
    }

    /// The expert decides for itself, and Implement edits. With no approach, the expert only restated the task.
    Optional<DecisionId> decide(String approach) {
        implement(List.of());
        return Optional.of(approach)
                .filter(chosen -> !chosen.isEmpty())
                .map(chosen -> new Statement(task.question("How to handle “%s”?"), chosen, ""))
                .filter(statement -> !statement.onlyRestates(files))
                .map(statement -> knowledge
                        .decide(id, expert, statement, files, List.of())
                        .decisionId());
    }

    /// The expert follows a precedent, and Implement edits by it.
    void follow(Decision precedent) {
        knowledge.follow(id, expert, precedent.decisionId());
        implement(List.of(precedent.decisionId()));
    }

    /// It ends verified, since a house rule is what no check knows, and a person judges it.
    void endWith(Result verdict, Note note) {
        knowledge.settle(id, edit.task(), diff, Result.SUCCESS);
        project.runs().end(id, new RunStore.Ending(RunStatus.VERIFIED, "", null, 1, files, files, Instant.now()));
        Verdicts verdicts = project.session().verdicts();
        if (verdict == Result.FAILURE) {
            verdicts.correct(Subject.of(id), note);
        } else {
            verdicts.give(Subject.of(id), Judge.PERSON, verdict, note.text());
        }
    }

    private void implement(List<DecisionId> rules) {
        knowledge.cite(id, AgentId.IMPLEMENT, rules);
        project.runs().append(new RecordedEvent(id, 1, Instant.now(), AgentId.IMPLEMENT, new RunEvent.Edited(1, diff)));
    }

    private static String diffOf(Example edit) {
        List<String> before = edit.before().lines().toList();
        List<String> lines = UnifiedDiffUtils.generateUnifiedDiff(
                "a/" + edit.path(),
                "b/" + edit.path(),
                before,
                DiffUtils.diff(before, edit.after().lines().toList()),
                CONTEXT_LINES);
        return "diff --git a/%1$s b/%1$s\n".formatted(edit.path())
                + (before.isEmpty() ? "new file mode 100644\n" : "")
                + String.join("\n", lines) + "\n";
    }
}
