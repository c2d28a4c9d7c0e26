package dev.precedent.engine.knowledge.review;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.precedent.engine.knowledge.KnowledgeBase;
import dev.precedent.engine.knowledge.Questions;
import dev.precedent.engine.knowledge.guarding.RewriteOffers;
import dev.precedent.engine.port.Checkout;
import dev.precedent.engine.port.RunStore;
import dev.precedent.model.DecisionId;
import dev.precedent.model.ReviewId;
import dev.precedent.model.RunId;
import dev.precedent.model.docs.Receipt;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Judge;
import dev.precedent.model.knowledge.Outcome;
import dev.precedent.model.knowledge.Result;
import dev.precedent.model.knowledge.ReviewItem;
import dev.precedent.model.knowledge.Subject;
import dev.precedent.model.run.RunSummary;
import dev.precedent.model.run.Trace;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/// Asks about what the developer's files show: applied changes that were reverted or rewritten, and cited passages that
/// changed.
public final class CheckoutScan {
    /// Over a longer time, code that is gone has more likely been outgrown than rejected.
    private static final int RECENT_RUNS = 50;

    private final KnowledgeBase knowledge;
    private final RunStore runs;
    private final Checkout checkout;
    private final Runnable recordTurns;
    private final RewriteOffers rewrites;
    private final Predicate<Receipt> stillStands;

    /// Scans one checkout.
    ///
    /// @param stillStands whether the passages of a receipt that bore on its task are still in the doc
    public CheckoutScan(
            KnowledgeBase knowledge,
            RunStore runs,
            Checkout checkout,
            Runnable recordTurns,
            Predicate<Receipt> stillStands,
            RewriteOffers rewrites) {
        this.recordTurns = recordTurns;
        this.rewrites = rewrites;
        this.knowledge = knowledge;
        this.runs = runs;
        this.checkout = checkout;
        this.stillStands = stillStands;
    }

    void run() {
        recordTurns.run();
        String author = checkout.author();
        // A teammate's change was applied to their checkout, and may never have reached this one.
        List<RunSummary> own = runs.list(0, RECENT_RUNS).stream()
                .filter(run -> run.author().equals(author))
                .toList();
        rewrites.offer(own);
        List<RunId> recent = own.stream().map(RunSummary::runId).toList();
        // A follow-up may well take back what the run before it did.
        List<RunId> applied = own.stream()
                .filter(run -> run.disposition() == RunSummary.Disposition.APPLIED
                        && run.status().isJudgeable()
                        && run.appliedWith() == null)
                .map(RunSummary::runId)
                .filter(id -> own.stream()
                        .noneMatch(later -> later.disposition() == RunSummary.Disposition.APPLIED
                                && id.equals(later.request().followUpOf())))
                .toList();
        List<ReviewItem> due = Stream.of(reverts(applied), staleDocs(), proposals())
                .flatMap(items -> items)
                .toList();
        Set<ReviewId> dueIds = due.stream().map(ReviewItem::reviewId).collect(toSet());
        List<ReviewItem> open = knowledge.stores().reviews().open();
        Set<DecisionId> reports =
                knowledge
                        .stores()
                        .decisions()
                        .find(open.stream()
                                .flatMap(item -> item.decisions().stream())
                                .toList())
                        .stream()
                        .filter(Decision::isReport)
                        .map(Decision::decisionId)
                        .collect(toSet());
        List<ReviewId> lapsed = open.stream()
                .filter(item -> !Collections.disjoint(item.decisions(), reports)
                        || item.kind() == ReviewItem.Kind.STALE_DOC
                        || (item.kind() == ReviewItem.Kind.SUSPECTED_REVERT
                                && recent.contains(requireNonNull(item.runId()))))
                .map(ReviewItem::reviewId)
                .filter(id -> !dueIds.contains(id))
                .toList();
        if (!lapsed.isEmpty() || knowledge.stores().reviews().find(dueIds).size() < dueIds.size()) {
            knowledge.amend(amendment -> {
                amendment.stores().reviews().remove(lapsed);
                amendment.ask(due);
            });
        }
    }

    private Stream<ReviewItem> reverts(List<RunId> applied) {
        Set<Subject> failed =
                knowledge
                        .stores()
                        .evidence()
                        .outcomesOn(applied.stream().map(Subject::of).toList())
                        .stream()
                        .filter(verdict -> verdict.judge() == Judge.PERSON && verdict.result() == Result.FAILURE)
                        .map(Outcome::subject)
                        .collect(toSet());
        return applied.stream()
                .filter(run -> !failed.contains(Subject.of(run)) && isReverted(run))
                .map(run -> Questions.item(
                                knowledge.project(),
                                ReviewItem.Kind.SUSPECTED_REVERT,
                                List.of(),
                                run.value(),
                                "This change was applied, and the files are now as they were before it. Did it fail?",
                                knowledge.now())
                        .about(run, null));
    }

    private boolean isReverted(RunId run) {
        String diff = new Trace(runs.events(run)).diff();
        return !diff.isEmpty() && checkout.isReverted(diff);
    }

    /// Those that were stored without a question, as by a restore or by another program.
    private Stream<ReviewItem> proposals() {
        return knowledge.stores().decisions().proposedFromOutside().stream()
                .flatMap(decision -> Questions.proposal(knowledge.project(), decision, knowledge.now()).stream());
    }

    private Stream<ReviewItem> staleDocs() {
        var standing = new HashMap<Receipt, Boolean>();
        return knowledge.stores().decisions().restingOnPassages().stream()
                .flatMap(decision ->
                        staleDoc(decision, receipt -> standing.computeIfAbsent(receipt, stillStands::test)).stream());
    }

    private Optional<ReviewItem> staleDoc(Decision decision, Predicate<Receipt> stands) {
        String changed = decision.origin().receipts().stream()
                .filter(stands.negate())
                .map(Receipt::path)
                .collect(joining(", "));
        return changed.isEmpty()
                ? Optional.empty()
                : Optional.of(Questions.item(
                        knowledge.project(),
                        ReviewItem.Kind.STALE_DOC,
                        List.of(decision.decisionId()),
                        changed,
                        "A passage that this decision rested on has changed in " + changed + ".",
                        knowledge.now()));
    }
}
