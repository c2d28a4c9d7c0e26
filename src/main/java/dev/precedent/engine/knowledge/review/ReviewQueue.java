package dev.precedent.engine.knowledge.review;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.precedent.engine.api.Reviews;
import dev.precedent.engine.api.Verdicts;
import dev.precedent.engine.knowledge.Amendment;
import dev.precedent.engine.knowledge.KnowledgeBase;
import dev.precedent.engine.knowledge.References;
import dev.precedent.engine.knowledge.curation.Curations;
import dev.precedent.engine.knowledge.outcome.Judging;
import dev.precedent.engine.port.KnowledgeStore;
import dev.precedent.engine.port.ReviewStore;
import dev.precedent.model.DecisionId;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.ReviewId;
import dev.precedent.model.knowledge.Curation;
import dev.precedent.model.knowledge.Judge;
import dev.precedent.model.knowledge.Note;
import dev.precedent.model.knowledge.Outcome;
import dev.precedent.model.knowledge.Result;
import dev.precedent.model.knowledge.ReviewItem;
import dev.precedent.model.knowledge.Subject;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Gatherers;

/// Carries out, and undoes, a person's answers to the queue.
public final class ReviewQueue implements Reviews {
    private static final int BATCH = 100;

    private final KnowledgeBase knowledge;
    private final Judging judging;
    private final CheckoutScan scan;

    public ReviewQueue(KnowledgeBase knowledge, Judging judging, CheckoutScan scan) {
        this.knowledge = knowledge;
        this.judging = judging;
        this.scan = scan;
    }

    @Override
    public List<ReviewItem> open() {
        return knowledge.stores().reviews().open().stream()
                .sorted(ReviewItem.REPEATS_FIRST)
                .toList();
    }

    @Override
    public void accept(List<ReviewId> ids) {
        var moves = new ArrayList<Verdicts.Move>();
        for (List<ReviewId> batch :
                ids.stream().distinct().gather(Gatherers.windowFixed(BATCH)).toList()) {
            List<Consumer<Amendment>> work =
                    batch.stream().map(this::acceptance).toList();
            moves.addAll(knowledge
                    .amendWithoutComparing(amendment -> work.forEach(each -> each.accept(amendment)))
                    .moves());
        }
        knowledge.compare(moves);
    }

    @Override
    public void dismiss(ReviewId id) {
        knowledge.amend(amendment -> amendment
                .stores()
                .reviews()
                .save(List.of(require(amendment.stores(), id).withDismissed(true))));
    }

    @Override
    public void reopen(ReviewId id) {
        knowledge.amend(amendment -> {
            ReviewItem item = require(amendment.stores(), id);
            amendment.stores().reviews().takeAcceptance(id).ifPresent(accepted -> undo(amendment, item, accepted));
            amendment.stores().reviews().save(List.of(item.withDismissed(false)));
            amendment.reconsider(item.decisions());
        });
    }

    @Override
    public ReviewId resolve(String reference) {
        return References.resolve(
                reference,
                "review item",
                "precedent review list",
                knowledge.stores().reviews()::startingWith,
                ReviewId::value);
    }

    @Override
    public void scan() {
        scan.run();
    }

    private Consumer<Amendment> acceptance(ReviewId id) {
        Consumer<Amendment> suggestion = suggestion(require(knowledge.stores(), id));
        return amendment -> {
            ReviewItem item = require(amendment.stores(), id);
            if (item.dismissed()) {
                throw PrecedentException.conflict("This item has been settled already. Reopen it to answer again.");
            }
            amendment.stores().reviews().keep(stateBefore(amendment, item));
            amendment.stores().reviews().save(List.of(item.withDismissed(true)));
            suggestion.accept(amendment);
        };
    }

    private Consumer<Amendment> suggestion(ReviewItem item) {
        List<DecisionId> about = item.decisions();
        return switch (item.kind()) {
            case PROPOSAL, REWRITE, REPEATED_REWRITE ->
                amendment -> amendment.curate(about.getFirst(), "accepted", Curation::affirmed);
            case GOLDEN_CANDIDATE -> amendment -> Curations.promote(amendment, about.getFirst());
            case TWINS -> amendment -> Curations.merge(amendment, about.getLast(), about.getFirst());
            case SIMILAR, CONTRADICTION ->
                amendment -> Curations.supersede(amendment, about.getFirst(), about.getLast());
            case GOLDEN_FAILING -> amendment -> Curations.demote(amendment, about.getFirst());
            case SUSPECTED_REVERT -> judging.ruling(run(item), Judge.PERSON, Result.FAILURE, Note.NONE);
            case STALE_DOC, ENDED_BY_IMPORT -> amendment -> Curations.delete(amendment, about.getFirst());
            case GUARD_IN_DOUBT -> amendment -> Curations.guard(amendment, about.getFirst(), null);
            case GUARD_OFFER ->
                amendment -> {
                    Curations.promote(amendment, about.getFirst());
                    Curations.guard(amendment, about.getFirst(), item.guard());
                };
        };
    }

    private static ReviewStore.Acceptance stateBefore(Amendment amendment, ReviewItem item) {
        List<Outcome> verdicts =
                item.kind() == ReviewItem.Kind.SUSPECTED_REVERT ? amendment.verdicts(run(item)) : List.of();
        return new ReviewStore.Acceptance(
                item.reviewId(),
                amendment.find(item.decisions()).stream()
                        .map(decision -> new ReviewStore.Earlier(
                                decision.decisionId(),
                                decision.curation(),
                                decision.placement().allProjects()))
                        .toList(),
                verdicts.stream()
                        .filter(verdict -> verdict.judge() == Judge.PERSON)
                        .findAny()
                        .orElse(null));
    }

    private void undo(Amendment amendment, ReviewItem item, ReviewStore.Acceptance accepted) {
        if (item.kind() == ReviewItem.Kind.SUSPECTED_REVERT) {
            Outcome earlier = accepted.verdict();
            judging.ruling(
                            run(item),
                            Judge.PERSON,
                            earlier == null ? null : earlier.result(),
                            Note.of(earlier == null ? null : earlier.note()))
                    .accept(amendment);
        }
        for (ReviewStore.Earlier earlier : accepted.decisions()) {
            amendment.change(
                    earlier.decisionId(),
                    "review undone",
                    now -> now.with(earlier.curation())
                            .with(now.placement()
                                    .withAllProjects(requireNonNullElse(
                                            earlier.allProjects(),
                                            now.placement().allProjects()))));
        }
    }

    private static Subject run(ReviewItem item) {
        return Subject.of(requireNonNull(item.runId()));
    }

    private static ReviewItem require(KnowledgeStore.Stores stores, ReviewId id) {
        return stores.reviews().find(List.of(id)).stream()
                .findAny()
                .orElseThrow(() -> PrecedentException.notFound(
                        "This item is no longer in the review queue: what it asked about has changed."));
    }
}
