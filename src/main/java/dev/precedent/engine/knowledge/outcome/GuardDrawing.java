package dev.precedent.engine.knowledge.outcome;

import static java.util.Objects.requireNonNull;

import dev.precedent.engine.knowledge.KnowledgeBase;
import dev.precedent.engine.knowledge.guarding.GuardKeeper;
import dev.precedent.engine.port.ReviewStore;
import dev.precedent.engine.port.RunStore;
import dev.precedent.learning.evidence.Appearance;
import dev.precedent.model.DecisionId;
import dev.precedent.model.RunId;
import dev.precedent.model.diff.Diff;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.ReviewItem;
import dev.precedent.model.knowledge.Subject;
import dev.precedent.model.knowledge.Use;
import dev.precedent.model.run.RunEvent;
import dev.precedent.model.run.RunSummary;
import dev.precedent.model.run.Trace;
import java.util.List;

/// Draws guards from what a person's verdict on a run shows.
record GuardDrawing(KnowledgeBase knowledge, RunStore runs, GuardKeeper guards) {
    /// Returns the run's corrections as they then stand.
    List<Decision> afterNote(RunId run, String note) {
        Diff change = Diff.parse(new Trace(runs.events(run)).diff());
        return Corrections.of(knowledge.stores(), Subject.of(run)).stream()
                .filter(correction -> correction.statement().chosen().equals(note))
                .map(correction -> guards.drawFrom(correction.decisionId(), change))
                .toList();
    }

    void afterWorked(RunSummary run) {
        RunId retried = run.request().retryOf();
        if (retried == null && run.attempts() < 2) {
            return;
        }
        List<Diff> attempts = new Trace(runs.events(run.runId()))
                .all(RunEvent.Edited.class).stream()
                        .map(edit -> Diff.parse(edit.diff()))
                        .toList();
        if (attempts.isEmpty()) {
            return;
        }
        Diff accepted = attempts.getLast();
        List<Decision> corrections =
                retried == null ? List.of() : Corrections.of(knowledge.stores(), Subject.of(retried));
        for (Decision correction : corrections) {
            Diff failed = Diff.parse(new Trace(runs.events(requireNonNull(retried))).diff());
            guards.drawBetween(
                    correction.decisionId(),
                    failed,
                    accepted,
                    run.runId(),
                    "the change that failed, and passes its retry");
        }
        // Of the rules that the run used, only one that the last attempt came to follow explains the difference.
        List<DecisionId> used = knowledge.stores().evidence().usesUnder(Subject.of(run.runId())).stream()
                .filter(Use::isTrial)
                .map(Use::decisionId)
                .toList();
        for (Decision rule : knowledge.stores().decisions().find(used)) {
            if (rule.curation().guard() == null && !corrections.contains(rule) && Appearance.shows(rule, accepted)) {
                attempts.stream()
                        .filter(rejected -> !Appearance.shows(rule, rejected))
                        .findFirst()
                        .ifPresent(rejected -> guards.drawBetween(
                                rule.decisionId(),
                                rejected,
                                accepted,
                                run.runId(),
                                "an attempt that was turned down, and passes the last"));
            }
        }
    }

    /// What a run proved is no longer proven once it does not count as a success.
    static void withdrawOffers(ReviewStore reviews, RunId run) {
        reviews.remove(reviews.openOn(run).stream()
                .filter(item -> item.kind() == ReviewItem.Kind.GUARD_OFFER)
                .map(ReviewItem::reviewId)
                .toList());
    }
}
