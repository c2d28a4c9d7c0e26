package dev.precedent.engine.run;

import dev.precedent.engine.agent.Journal;
import dev.precedent.engine.port.Checkout;
import dev.precedent.engine.port.RunStore;
import dev.precedent.engine.port.Worktree;
import dev.precedent.model.AgentId;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.RunId;
import dev.precedent.model.Words;
import dev.precedent.model.diff.Diff;
import dev.precedent.model.diff.Patch;
import dev.precedent.model.run.RunEvent;
import dev.precedent.model.run.RunSummary;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/// Sets a follow-up on top of the change of the run before it.
record FollowUps(Checkout checkout, RunStore store) {
    /// The checks will run whatever is not applied, so it must be code that was written here, as for resuming.
    void requireOwn(Lineage earlier) {
        for (Lineage.Link link : earlier.unapplied().links()) {
            RunSummary run = link.run();
            String name = run.runId().abbreviated();
            if (!run.author().equals(checkout.author())) {
                throw PrecedentException.conflict(
                        "Run %s was started by %s. Read its change and apply it before you follow it up."
                                .formatted(name, Words.shorten(run.author(), 60)));
            }
            if (!link.isOwn(checkout)) {
                throw PrecedentException.conflict(
                        "Run %s was last edited on another machine, or over 90 days ago. Read its change and apply it before you follow it up."
                                .formatted(name));
            }
        }
    }

    /// Brings the worktree to where the earlier run left off. A run that follows none up is left alone.
    ///
    /// @param leftOut the files whose change is not wanted, and so need not fit
    void takeUp(RunSummary run, List<String> leftOut, Worktree worktree, Journal journal) {
        RunId before = run.request().followUpOf();
        if (before == null) {
            return;
        }
        Lineage earlier = Lineage.of(before, store);
        Optional<RunEvent.Continued> recorded = journal.trace().last(RunEvent.Continued.class);
        if (recorded.isPresent()) {
            fit(before, () -> worktree.restore(recorded.get().diff()));
            return;
        }
        requireOwn(earlier);
        try {
            make(before, earlier.unapplied().patches(), worktree);
        } catch (PrecedentException e) {
            if (leftOut.isEmpty()) {
                throw e;
            }
            worktree.restore("");
            make(before, earlier.unapplied().patchesWithout(leftOut), worktree);
        }
        String inherited = worktree.diff();
        if (!inherited.isEmpty()) {
            checkout.markAsOwn(run.runId(), inherited);
        }
        journal.record(
                AgentId.ORCHESTRATOR,
                new RunEvent.Continued(
                        earlier.links().stream()
                                .map(link -> link.run().request().task())
                                .toList(),
                        earlier.links().stream()
                                .flatMap(link -> link.run().changedFiles().stream())
                                .distinct()
                                .toList(),
                        inherited));
        // Applying this run applies theirs, so what was said against them still stands.
        earlier.unapplied().links().stream()
                .flatMap(link -> Stream.concat(
                        link.trace().warnings().stream(),
                        link
                                .trace()
                                .unfinished()
                                .map(exited -> "In run %s: %s"
                                        .formatted(link.run().runId().abbreviated(), exited.inWords()))
                                .stream()))
                .distinct()
                .forEach(warning -> journal.record(AgentId.ORCHESTRATOR, new RunEvent.Noted(warning, true)));
    }

    String textAfter(RunId run, String path) {
        Lineage lineage = Lineage.of(run, store);
        try (Worktree files = checkout.createWorktree(RunId.random(), List.of())) {
            make(run, lineage.unapplied().patches(), files);
            Diff change = Diff.parse(lineage.links().getLast().trace().diff()).only(path::equals);
            return files.read(path)
                    .filter(text -> change.files().stream().allMatch(file -> file.leadsTo(text)))
                    .orElseThrow(() -> PrecedentException.conflict(
                            "%s has changed in your files since this run.".formatted(path)));
        } catch (Worktree.Refused refused) {
            throw PrecedentException.badInput(String.valueOf(refused.getMessage()));
        }
    }

    private static void make(RunId last, List<Patch> patches, Worktree worktree) {
        for (Patch patch : patches) {
            fit(last, patch.backwards() ? () -> worktree.retreat(patch.diff()) : () -> worktree.advance(patch.diff()));
        }
    }

    private static void fit(RunId earlier, Runnable step) {
        try {
            step.run();
        } catch (PrecedentException e) {
            if (e.kind() != PrecedentException.Kind.CONFLICT) {
                throw e;
            }
            throw PrecedentException.conflict(
                    "The change of run %s no longer fits your files. If it can still be applied, apply it and follow it up again. %s"
                            .formatted(earlier.abbreviated(), e.getMessage()));
        }
    }
}
