package dev.precedent.engine.agent;

import dev.precedent.model.run.CheckResult;
import dev.precedent.model.run.RunEvent;
import dev.precedent.model.run.Trace;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/// Runs the project's trusted checks in the worktree, and knows how each stood before the change.
record Checks(Job job, Agent agent) {
    /// Runs all of them on the untouched files, and returns those that fail.
    List<CheckResult> failingAtStart() {
        tryUntouched(job.config().checks(), "");
        return baselines(job.trace()).filter(result -> !result.passed()).toList();
    }

    void runOn(int attempt, String diff) {
        List<String> commands = job.config().checks();
        var results = new ArrayList<CheckResult>();
        int untilLastFailure = 0;
        for (String command : commands) {
            agent.think("Running " + command);
            results.add(job.worktree()
                    .run(command, job.config().checkTimeout(), job.config().confinement()));
            untilLastFailure = results.getLast().passed() ? untilLastFailure : results.size();
        }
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
                .filter(result -> result.command().equals(command))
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
        job.worktree().restore("");
        for (String command : commands) {
            agent.think("Running %s on the untouched files".formatted(command));
            CheckResult result = job.worktree()
                    .run(command, job.config().checkTimeout(), job.config().confinement());
            if (baseline(job.trace(), command).isEmpty()) {
                agent.record(new RunEvent.Checked(0, result, !result.passed()));
            }
        }
        job.worktree().restore(diff);
    }
}
