package dev.precedent.engine.agent;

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
        return job.config().checks().stream()
                .map(command -> before(command, ""))
                .filter(result -> !result.passed())
                .toList();
    }

    void runOn(int attempt, String diff) {
        for (String command : job.config().checks()) {
            agent.think("Running " + command);
            CheckResult result = job.worktree().run(command, job.config().checkTimeout());
            // The untouched files are tried only when that matters: a suite can take minutes.
            boolean failedBefore = result.passed()
                    ? baseline(job.trace(), command)
                            .filter(base -> !base.passed())
                            .isPresent()
                    : !before(command, diff).passed();
            agent.record(new RunEvent.Checked(attempt, result, failedBefore));
        }
    }

    static Optional<CheckResult> baseline(Trace trace, String command) {
        return baselines(trace)
                .filter(result -> result.command().equals(command))
                .findFirst();
    }

    static Stream<CheckResult> baselines(Trace trace) {
        return trace.all(RunEvent.Checked.class).stream()
                .filter(checked -> checked.attempt() == 0)
                .map(RunEvent.Checked::result);
    }

    private CheckResult before(String command, String diff) {
        return baseline(job.trace(), command).orElseGet(() -> {
            agent.think("Running %s on the untouched files".formatted(command));
            job.worktree().restore("");
            CheckResult result = job.worktree().run(command, job.config().checkTimeout());
            job.worktree().restore(diff);
            agent.record(new RunEvent.Checked(0, result, !result.passed()));
            return result;
        });
    }
}
