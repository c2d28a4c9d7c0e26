package dev.precedent.server.mcp;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.precedent.engine.api.Runs;
import dev.precedent.engine.api.Verdicts;
import dev.precedent.engine.shape.DecisionShape;
import dev.precedent.engine.shape.RunShape;
import dev.precedent.engine.shape.RunSummaryShape;
import dev.precedent.model.RunId;
import dev.precedent.model.Words;
import dev.precedent.model.knowledge.Judge;
import dev.precedent.model.knowledge.Result;
import dev.precedent.model.run.Run;
import dev.precedent.model.run.RunRequest;
import dev.precedent.server.AtLeast;
import dev.precedent.server.FieldDescription;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// The tools that hand over whole tasks, and say how things went.
final class RunTools {
    /// Some clients give up on a call after a minute.
    private static final int LONGEST_WAIT = 45;

    static final String RUN_ID = "The runId from run_task, a unique prefix of one, or \"last\".";

    static final Tool<?, ?> RUN_TASK = new Tool<>(
            "run_task",
            "Hand over a task",
            Tool.Effect.STARTS,
            Task.class,
            RunSummaryShape.class,
            RunTools::start,
            Task::task,
            """
            Hand a small, self-contained coding task to Precedent's own agents, which use a local model and the \
            project's knowledge. They edit a private copy of the repository and run its checks; the user's files \
            change only when a person applies the result. It returns a runId at once: follow it with get_run. A \
            run can take minutes. If you will make the change yourself, call brief instead.""");

    static final Tool<?, ?> GET_RUN = new Tool<>(
            "get_run", "Read a run", Tool.Effect.READS, Awaited.class, RunShape.class, RunTools::await, null, """
            Read a run's status, diff, checks and decisions. Give waitSeconds rather than polling, and call again \
            while the status is queued or running. It ends verified (the checks pass), unverified (there are \
            none), rejected (they fail), answered (see answer), cancelled, interrupted or error (see message). \
            The user applies a change in the window or with `precedent runs apply ID`.""");

    static final Tool<?, ?> CANCEL_RUN = new Tool<>(
            "cancel_run",
            "Cancel a run",
            Tool.Effect.STOPS,
            Named.class,
            RunShape.class,
            RunTools::cancel,
            Named::runId,
            "Stop a run that is no longer wanted. One that has ended stays as it is. Cancelling is no verdict.");

    static final Tool<?, ?> REPORT_OUTCOME = new Tool<>(
            "report_outcome",
            "Report an outcome",
            Tool.Effect.SETS,
            Verdict.class,
            Changed.class,
            RunTools::judge,
            verdict -> verdict.id() + (verdict.success() ? " worked" : " failed"),
            """
            Say whether a finished run or a decision worked, once you have evidence: tests that you ran, or the \
            user's own words. This is how Precedent learns: what failed is offered as a thing to avoid, with your \
            note as the reason. A second report replaces your first, and a person's verdict outweighs yours. It \
            gives the decisions that changed.""");

    private RunTools() {}

    record Task(
            @FieldDescription("What to do, complete in itself: the agents see nothing of your chat.")
            String task,

            @FieldDescription("Files to read or change, relative to the repository. They need not exist yet.") @Nullable
            List<String> files) {}

    record Named(@FieldDescription(RUN_ID) String runId) {}

    record Awaited(
            @FieldDescription(RUN_ID) String runId,

            @FieldDescription("How long to wait for the run to end, up to " + LONGEST_WAIT + ". Default: 0.")
            @AtLeast(0)
            @Nullable
            Integer waitSeconds) {}

    record Verdict(
            @FieldDescription("A runId or a decisionId.") String id,

            @FieldDescription("True if it worked, false if it failed.")
            boolean success,

            @FieldDescription("On failure, what should have been done instead, as a rule for next time.") @Nullable
            String note) {}

    record Changed(List<DecisionShape> changed) {}

    private static RunSummaryShape start(Call call, Task task) {
        var request = new RunRequest(
                task.task(), true, call.client(), null, requireNonNullElse(task.files(), List.of()), null, null);
        return RunSummaryShape.of(call.session().runs().start(request));
    }

    private static RunShape await(Call call, Awaited awaited) {
        Runs runs = call.session().runs();
        RunId id = runs.resolve(awaited.runId());
        int seconds = Math.min(requireNonNullElse(awaited.waitSeconds(), 0), LONGEST_WAIT);
        Instant deadline = Instant.now().plusSeconds(seconds);
        Run run = runs.get(id);
        for (int waited = 0;
                run.summary().status().isActive()
                        && Instant.now().isBefore(deadline)
                        && !call.ending().getAsBoolean();
                waited++) {
            call.progress().report(doing(run), waited, seconds);
            run = runs.await(id, Duration.ofSeconds(1));
        }
        return Compact.of(run);
    }

    private static String doing(Run run) {
        String agents = run.trace().agents().stream()
                .filter(agent -> agent.status().isActive())
                .map(agent -> agent.agentId() + ": " + Words.of(agent.status()))
                .collect(joining(", "));
        return agents.isEmpty() ? Words.of(run.summary().status()) : agents;
    }

    private static RunShape cancel(Call call, Named named) {
        Runs runs = call.session().runs();
        return Compact.of(runs.cancel(runs.resolve(named.runId())));
    }

    private static Changed judge(Call call, Verdict verdict) {
        Verdicts verdicts = call.session().verdicts();
        Result result = verdict.success() ? Result.SUCCESS : Result.FAILURE;
        return new Changed(
                DecisionShape.listOf(verdicts.give(verdicts.resolve(verdict.id()), Judge.MCP, result, verdict.note())
                        .changed()));
    }
}
