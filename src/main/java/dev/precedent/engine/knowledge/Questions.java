package dev.precedent.engine.knowledge;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.precedent.engine.api.Verdicts;
import dev.precedent.engine.port.ReviewStore;
import dev.precedent.model.DecisionId;
import dev.precedent.model.Id;
import dev.precedent.model.ProjectId;
import dev.precedent.model.ReviewId;
import dev.precedent.model.Words;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.DecisionStatus;
import dev.precedent.model.knowledge.Evidence;
import dev.precedent.model.knowledge.Guard;
import dev.precedent.model.knowledge.Result;
import dev.precedent.model.knowledge.ReviewItem;
import dev.precedent.model.knowledge.Source;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// When a decision is a question for a person, and when it no longer is. An item's id derives from what it asks, so
/// nothing is asked twice, and one that was settled stays settled.
public final class Questions {
    private static final int CANDIDATE_SUCCESSES = 3;
    private static final double CANDIDATE_CONFIDENCE = 0.85;

    private Questions() {}

    /// An open item.
    ///
    /// @param key tells it from other items of its kind on the same decisions
    public static ReviewItem item(
            ProjectId project,
            ReviewItem.Kind kind,
            List<DecisionId> decisions,
            String key,
            String reason,
            Instant at) {
        String about = decisions.stream().map(DecisionId::value).sorted().collect(joining(" "));
        var id = new ReviewId(Id.derivedValue(project.value(), Words.of(kind), about, key));
        return new ReviewItem(id, project, kind, decisions, null, null, reason, at, false);
    }

    /// The question whether to follow what an editor's agent recorded, or what a rules file says. A nomination asks
    /// more than that already.
    public static Optional<ReviewItem> proposal(ProjectId project, Decision decision, Instant at) {
        Source source = decision.origin().source();
        if (decision.status() != DecisionStatus.PROPOSED
                || decision.curation().nominated()
                || decision.evidence().avoidBecause() != null
                || !(source.isInstruction() || source.kind() == Source.Kind.MCP)) {
            return Optional.empty();
        }
        String reason = source.isInstruction()
                ? "It is an instruction of %s.".formatted(source.ref())
                : "An editor's agent recorded it.";
        return Optional.of(item(project, ReviewItem.Kind.PROPOSAL, List.of(decision.decisionId()), "", reason, at));
    }

    static boolean applies(ReviewItem item, @Nullable Decision decision) {
        if (decision == null || decision.isReport() || !decision.placement().showsIn(item.project())) {
            return false;
        }
        Guard guard = decision.curation().guard();
        return switch (item.kind()) {
            case REWRITE, REPEATED_REWRITE -> decision.status() == DecisionStatus.PROPOSED;
            case PROPOSAL -> proposal(item.project(), decision, item.at()).isPresent();
            case GOLDEN_CANDIDATE, GOLDEN_FAILING ->
                aboutGolden(item.project(), decision, item.at())
                        .filter(due -> due.reviewId().equals(item.reviewId()))
                        .isPresent();
            case TWINS, SIMILAR, CONTRADICTION -> decision.isInForce();
            case GUARD_OFFER ->
                decision.isCurrent() && (guard == null || (!decision.golden() && guard.saysSameAs(item.guard())));
            case GUARD_IN_DOUBT ->
                decision.isCurrent() && decision.golden() && guard != null && guard.saysSameAs(item.guard());
            case ENDED_BY_IMPORT -> decision.isCurrent() && decision.golden() && guard != null;
            case STALE_DOC, SUSPECTED_REVERT -> decision.isCurrent();
        };
    }

    static void ask(ReviewStore store, List<ReviewItem> items) {
        Set<ReviewId> asked = store
                .find(items.stream().map(ReviewItem::reviewId).toList())
                .stream()
                .map(ReviewItem::reviewId)
                .collect(toSet());
        store.save(
                items.stream().filter(item -> !asked.contains(item.reviewId())).toList());
    }

    /// Withdraws the items that the decisions no longer raise, and asks those that they now do.
    static void keepUp(ReviewStore store, ProjectId project, Instant now, List<Verdicts.Move> moves) {
        Map<DecisionId, Verdicts.Move> byId =
                moves.stream().collect(toMap(move -> move.after().decisionId(), move -> move));
        store.remove(store.openOn(byId.keySet()).stream()
                .filter(item -> item.decisions().stream()
                        .flatMap(id -> Stream.ofNullable(byId.get(id)))
                        .anyMatch(move -> !applies(item, move.after()) || (item.isPair() && isReworded(move))))
                .map(ReviewItem::reviewId)
                .toList());
        ask(
                store,
                moves.stream()
                        .map(Verdicts.Move::after)
                        .filter(decision -> decision.placement().showsIn(project))
                        .flatMap(decision -> Stream.concat(
                                aboutGolden(project, decision, now).stream(),
                                proposal(project, decision, now).stream()))
                        .toList());
    }

    static boolean isReworded(Verdicts.Move move) {
        Decision before = move.before();
        return before != null
                && !before.statement()
                        .identity()
                        .equals(move.after().statement().identity());
    }

    private static Optional<ReviewItem> aboutGolden(ProjectId project, Decision decision, Instant at) {
        if (!decision.isCurrent()) {
            return Optional.empty();
        }
        Evidence evidence = decision.evidence();
        List<DecisionId> about = List.of(decision.decisionId());
        if (decision.golden()) {
            // Keyed by the count, so that a further failure asks again what was dismissed.
            String reason = "This golden decision has failed %s.".formatted(Words.count(evidence.failures(), "time"));
            return evidence.outcome() == Result.FAILURE || evidence.failures() > evidence.successes()
                    ? Optional.of(item(
                            project,
                            ReviewItem.Kind.GOLDEN_FAILING,
                            about,
                            Integer.toString(evidence.failures()),
                            reason,
                            at))
                    : Optional.empty();
        }
        if (decision.isInForce()
                && evidence.backed()
                && evidence.successes() >= CANDIDATE_SUCCESSES
                && evidence.confidence() >= CANDIDATE_CONFIDENCE) {
            String reason =
                    "It has worked at least %d times, and has seldom or never failed.".formatted(CANDIDATE_SUCCESSES);
            return Optional.of(item(project, ReviewItem.Kind.GOLDEN_CANDIDATE, about, "proven", reason, at));
        }
        return decision.curation().nominated() && evidence.avoidBecause() == null
                ? Optional.of(item(
                        project,
                        ReviewItem.Kind.GOLDEN_CANDIDATE,
                        about,
                        "nominated",
                        "An editor's agent nominated it.",
                        at))
                : Optional.empty();
    }
}
