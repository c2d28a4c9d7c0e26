package dev.precedent.engine.agent;

import dev.precedent.model.project.Secrets;
import dev.precedent.model.run.Action;
import dev.precedent.model.run.CheckResult;
import dev.precedent.model.run.RunEvent;
import dev.precedent.model.run.Trace;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/// Runs the project's trusted checks in the worktree, and knows how each stood before the change.
record Checks(Job job, Agent agent) {
    /// Runs all of them on the untouched files, and returns those that fail.
    List<CheckResult> failingAtStart() {
        tryUntouched(job.config().checks(), job.worktree().diff());
        return baselines(job.trace()).filter(result -> !result.passed()).toList();
    }

    /// Runs all of them on the files as they are, rid of what earlier checks built from files that may since have gone.
    List<CheckResult> run() {
        boolean ranBefore = job.trace().last(RunEvent.Checked.class).isPresent()
                || job.trace().all(RunEvent.Acted.class).stream()
                        .anyMatch(acted -> acted.action().kind() == Action.Kind.CHECK);
        if (ranBefore) {
            job.worktree().restore(job.worktree().diff());
        }
        return job.config().checks().stream().map(command -> run(command, "")).toList();
    }

    void runOn(int attempt, String diff) {
        List<String> commands = job.config().checks();
        List<CheckResult> results = run();
        int untilLastFailure =
                results.stream().map(CheckResult::passed).toList().lastIndexOf(false) + 1;
        // The untouched files are tried only when that matters: a suite can take minutes.
        tryUntouched(commands.subList(0, untilLastFailure), diff);
        for (CheckResult result : results) {
            boolean failedBefore = baseline(job.trace(), result.command())
                    .filter(before -> !before.passed())
                    .isPresent();
            agent.record(new RunEvent.Checked(attempt, result, failedBefore));
        }
    }

    static Optional<CheckResult> baseline(Trace trace, String command) {
        return baselines(trace)
                .filter(result -> result.command().equals(Secrets.mask(command)))
                .findFirst();
    }

    static Stream<CheckResult> baselines(Trace trace) {
        return trace.all(RunEvent.Checked.class).stream()
                .filter(checked -> checked.attempt() == 0)
                .map(RunEvent.Checked::result);
    }

    /// In one go, since a check may need what an earlier one built.
    private void tryUntouched(List<String> commands, String diff) {
        if (commands.stream().allMatch(command -> baseline(job.trace(), command).isPresent())) {
            return;
        }
        job.worktree()
                .restore(job.trace()
                        .last(RunEvent.Continued.class)
                        .map(RunEvent.Continued::diff)
                        .filter(_ -> job.trace().attempts() == 0)
                        .orElse(""));
        for (String command : commands) {
            CheckResult result = run(command, " on the untouched files");
            if (baseline(job.trace(), command).isEmpty()) {
                agent.record(new RunEvent.Checked(0, result, !result.passed()));
            }
        }
        job.worktree().restore(diff);
    }

    private CheckResult run(String command, String where) {
        agent.think("Running " + Secrets.mask(command) + where);
        return job.worktree()
                .run(command, job.config().checkTimeout(), job.config().confinement());
    }
}
