package dev.precedent.engine.knowledge.outcome;

import dev.precedent.engine.knowledge.Amendment;
import dev.precedent.engine.knowledge.Questions;
import dev.precedent.engine.port.ReviewShelf;
import dev.precedent.engine.port.RunStore;
import dev.precedent.learning.evidence.Showing;
import dev.precedent.learning.guard.GuardOffers;
import dev.precedent.model.DecisionId;
import dev.precedent.model.RunId;
import dev.precedent.model.Words;
import dev.precedent.model.diff.Diff;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Outcome;
import dev.precedent.model.knowledge.Result;
import dev.precedent.model.knowledge.ReviewItem;
import dev.precedent.model.knowledge.Subject;
import dev.precedent.model.knowledge.Use;
import dev.precedent.model.run.RunEvent;
import dev.precedent.model.run.RunSummary;
import dev.precedent.model.run.Trace;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/// Offers guards drawn from a run's change and those turned down before it, for as long as the run counts as a success.
final class GuardOffering {
    private final RunSummary run;
    private final Diff accepted;
    private final List<Diff> earlierAttempts;
    private final Diff failedRun;

    private GuardOffering(RunSummary run, List<Diff> attempts, Diff failedRun) {
        this.run = run;
        this.accepted = attempts.isEmpty() ? Diff.parse("") : attempts.getLast();
        this.earlierAttempts = attempts.subList(0, Math.max(0, attempts.size() - 1));
        this.failedRun = failedRun;
    }

    /// Reads the diffs, if the run is of a kind that has two.
    static GuardOffering of(RunSummary run, RunStore runs) {
        RunId retried = run.request().retryOf();
        List<Diff> attempts = run.attempts() > 1 || retried != null
                ? new Trace(runs.events(run.runId()))
                        .all(RunEvent.Edited.class).stream()
                                .map(edit -> Diff.parse(edit.diff()))
                                .toList()
                : List.of();
        return new GuardOffering(
                run, attempts, Diff.parse(retried == null ? "" : new Trace(runs.events(retried)).diff()));
    }

    void keepUp(Amendment amendment) {
        if (accepted.files().isEmpty()) {
            return;
        }
        boolean worked = Outcome.strongest(amendment.verdicts(Subject.of(run.runId())).stream())
                .filter(verdict -> verdict.result() == Result.SUCCESS)
                .isPresent();
        if (worked) {
            amendment.ask(Stream.concat(forCorrection(amendment), forRulesUsed(amendment))
                    .toList());
        } else {
            ReviewShelf reviews = amendment.shelves().reviews();
            reviews.remove(reviews.openOn(run.runId()).stream()
                    .filter(item -> item.kind() == ReviewItem.Kind.GUARD_OFFER)
                    .map(ReviewItem::reviewId)
                    .toList());
        }
    }

    private Stream<ReviewItem> forCorrection(Amendment amendment) {
        return Optional.ofNullable(run.request().retryOf()).stream()
                .flatMap(failed -> Corrections.of(amendment.shelves(), Subject.of(failed)).stream())
                .flatMap(correction ->
                        offer(amendment, correction, failedRun, "the change that failed, and passes its retry")
                                .stream());
    }

    /// Of the rules that the run used, only one that the last attempt came to follow explains the difference.
    private Stream<ReviewItem> forRulesUsed(Amendment amendment) {
        List<DecisionId> used = amendment.shelves().evidence().usesUnder(Subject.of(run.runId())).stream()
                .filter(Use::isTrial)
                .map(Use::decisionId)
                .toList();
        return amendment.find(used).stream()
                .filter(rule -> Showing.shows(rule, accepted))
                .flatMap(rule -> earlierAttempts.stream()
                        .filter(rejected -> !Showing.shows(rule, rejected))
                        .flatMap(rejected ->
                                offer(amendment, rule, rejected, "an attempt that was turned down, and passes the last")
                                        .stream())
                        .limit(1));
    }

    private Optional<ReviewItem> offer(Amendment amendment, Decision rule, Diff rejected, String proof) {
        return GuardOffers.draw(rule.statement().chosen(), rejected, accepted)
                .map(guard -> Questions.item(
                                amendment.project(),
                                ReviewItem.Kind.GUARD_OFFER,
                                List.of(rule.decisionId()),
                                String.join("\n", guard.glob(), Words.of(guard.kind()), guard.pattern()),
                                "This guard would have stopped " + proof + ".",
                                amendment.now())
                        .about(run.runId(), guard));
    }
}
