package dev.precedent.engine.agent;

import dev.precedent.engine.port.Checkout;
import dev.precedent.engine.port.Worktree;
import dev.precedent.model.AgentId;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.diff.Diff;
import dev.precedent.model.run.Action;
import dev.precedent.model.run.RunEvent;
import dev.precedent.model.run.TouchUp;
import java.util.List;

/// Makes a person's own edit where Implement would work, and has Verify try the result.
record TouchUpRun(Job job, Verifier verifier, Checkout checkout) {
    Conclusion conduct(TouchUp edit) {
        job.journal()
                .record(
                        AgentId.ORCHESTRATOR,
                        new RunEvent.Started("", job.worktree().base()));
        job.journal().record(AgentId.ORCHESTRATOR, new RunEvent.Planned(List.of(), true, null));
        job.journal().record(AgentId.IMPLEMENT, new RunEvent.Spawned(1, "Your own edit"));
        try {
            var _ = job.worktree().checkpoint();
            switch (edit) {
                case TouchUp.Rewrite rewrite -> rewrite(rewrite);
                case TouchUp.LeaveOut(List<String> paths) -> leaveOut(paths);
            }
        } catch (Worktree.Refused refused) {
            throw PrecedentException.badInput(String.valueOf(refused.getMessage()));
        }
        String diff = job.worktree().diff();
        if (diff.isEmpty()) {
            throw PrecedentException.badInput("That leaves no change at all. Discard the run instead.");
        }
        checkout.markAsOwn(job.id(), diff);
        job.journal().record(AgentId.IMPLEMENT, new RunEvent.Edited(1, diff));
        job.journal().record(AgentId.IMPLEMENT, new RunEvent.Completed(true));
        verifier.verify(1, false);
        return Findings.of(job).conclusion("");
    }

    /// A file whose change no longer fitted was never taken up. Its action is still recorded, for Apply to go by.
    private void leaveOut(List<String> paths) {
        List<String> changed =
                Diff.parse(job.worktree().diff()).only(paths::contains).paths();
        for (String path : changed) {
            job.worktree().revert(path);
            acted(Action.Kind.REVERT, path);
        }
        paths.stream().filter(path -> !changed.contains(path)).forEach(path -> acted(Action.Kind.REVERT, path));
    }

    private void rewrite(TouchUp.Rewrite rewrite) {
        rewrite.requireOn(job.worktree().read(rewrite.path()));
        job.worktree().write(rewrite.path(), rewrite.text());
        acted(Action.Kind.EDIT, rewrite.path());
    }

    private void acted(Action.Kind kind, String path) {
        job.journal()
                .record(
                        AgentId.IMPLEMENT,
                        new RunEvent.Acted(
                                Action.of(kind, path, ""),
                                true,
                                "by hand",
                                job.worktree().checkpoint(),
                                List.of()));
    }
}
