package dev.precedent.engine.run;

import dev.precedent.engine.agent.CheckFiles;
import dev.precedent.engine.agent.RunKnowledge;
import dev.precedent.engine.port.Checkout;
import dev.precedent.engine.port.RunStore;
import dev.precedent.engine.port.Syntax;
import dev.precedent.engine.port.Worktree;
import dev.precedent.learning.guard.DiffJudge;
import dev.precedent.learning.guard.Excuses;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.RunId;
import dev.precedent.model.Words;
import dev.precedent.model.diff.Diff;
import dev.precedent.model.knowledge.Judgement;
import dev.precedent.model.knowledge.SharedRule;
import dev.precedent.model.run.Landing;
import dev.precedent.model.run.RunSummary;
import dev.precedent.model.run.Trace;
import java.util.List;

/// Decides what an Apply puts into the checkout, and what an Undo takes out.
public record Landings(Checkout checkout, RunStore store, RunKnowledge knowledge, Syntax syntax) {
    /// Tries today's guards, which need not be those that the run was tried against.
    void apply(RunSummary run) {
        if (run.disposition() == RunSummary.Disposition.APPLIED) {
            return;
        }
        // An agent cannot excuse itself, but a person who says that its change worked accepts its excuses too.
        Excuses excuses = knowledge.isAccepted(run.runId()) ? Excuses.ALL : Excuses.EARLIER;
        var judge = new DiffJudge(knowledge.guarded(), syntax, excuses);
        Lineage lineage = Lineage.of(run.runId(), store);
        Lineage.Link last = lineage.links().getLast();
        requireApplicable(run, last.trace());
        List<RunId> along = lineage.earlier().unapplied().ids();
        // Applying both would bring in a change that this run's diff does not show.
        if (last.inherited().isEmpty()
                && !lineage.earlier().unapplied().patches().isEmpty()) {
            throw PrecedentException.conflict("Run %s builds on run %s, which has been undone. Apply that one first."
                    .formatted(run.runId().abbreviated(), along.getLast().abbreviated()));
        }
        checkout.land(
                new Landing(run.runId(), along, true),
                lineage.unapplied().patches(),
                files -> requireKept(run, judge.judge(files)));
    }

    void undo(RunSummary run) {
        String name = run.runId().abbreviated();
        if (run.disposition() != RunSummary.Disposition.APPLIED) {
            throw PrecedentException.conflict("Run %s is not applied, so there is nothing to undo.".formatted(name));
        }
        RunId followUp = run.appliedWith();
        if (followUp != null) {
            throw PrecedentException.conflict("Run %s was applied as part of its follow-up. Undo run %s instead."
                    .formatted(name, followUp.abbreviated()));
        }
        Lineage lineage = Lineage.of(run.runId(), store);
        if (lineage.links().getLast().trace().diff().isEmpty()) {
            throw PrecedentException.conflict(
                    "The diff of run %s is no longer stored. Take its change back with git.".formatted(name));
        }
        List<RunId> along = lineage.appliedAs(run.runId()).earlier().ids();
        checkout.land(new Landing(run.runId(), along, false), lineage.undoing());
    }

    void discard(RunSummary run) {
        if (run.disposition() == RunSummary.Disposition.APPLIED) {
            throw PrecedentException.conflict("Run %s is already applied. Undo it first."
                    .formatted(run.runId().abbreviated()));
        }
        if (run.disposition() == RunSummary.Disposition.PENDING) {
            store.setDisposition(run.runId(), RunSummary.Disposition.DISCARDED);
        }
    }

    /// A change that nobody has read may not alter what judged it.
    void requireSafeUnread(RunId id, Trace trace) {
        Diff change = Diff.parse(trace.diff());
        if (change.paths().stream().anyMatch(SharedRule.FILE::equalsIgnoreCase)) {
            throw PrecedentException.conflict(
                    "Not applied: the change edits %s. Read it, then run `precedent runs apply %s`."
                            .formatted(SharedRule.FILE, id.abbreviated()));
        }
        List<String> edited;
        try (Worktree untouched = checkout.createWorktree(id, List.of())) {
            edited = CheckFiles.reachedBy(
                            trace.checks().stream()
                                    .map(checked -> checked.result().command())
                                    .toList(),
                            untouched.original())
                    .alteredBy(change);
        }
        if (!edited.isEmpty()) {
            throw PrecedentException.conflict(
                    "Not applied: the change alters the checks that passed it (%s). Read it, then run `precedent runs apply %s`."
                            .formatted(Words.shorten(String.join(", ", edited), 200), id.abbreviated()));
        }
    }

    private static void requireApplicable(RunSummary run, Trace trace) {
        String name = "Run " + run.runId().abbreviated();
        if (!run.status().isJudgeable() || trace.diff().isEmpty()) {
            throw PrecedentException.conflict(
                    "%s is %s, and has no finished change to apply.".formatted(name, Words.of(run.status())));
        }
    }

    private static void requireKept(RunSummary run, Judgement judgement) {
        judgement.binding().stream().findFirst().ifPresent(breach -> {
            throw PrecedentException.conflict(
                    "Run %s breaks the golden rule “%s” in %s, so it cannot be applied. Run the task again, or change the guard first."
                            .formatted(
                                    run.runId().abbreviated(),
                                    Words.shorten(breach.rule().words(), 160),
                                    breach.where().path()));
        });
    }
}
