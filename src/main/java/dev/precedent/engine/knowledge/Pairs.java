package dev.precedent.engine.knowledge;

import static java.util.stream.Collectors.joining;

import dev.precedent.engine.api.Verdicts;
import dev.precedent.engine.port.ReviewStore;
import dev.precedent.engine.recall.KnowledgeIndex;
import dev.precedent.learning.wording.Likeness;
import dev.precedent.model.ProjectId;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.ReviewItem;
import dev.precedent.model.knowledge.Scored;
import dev.precedent.model.knowledge.Source;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/// Finds the decisions that repeat, resemble or contradict those that have just come on offer.
final class Pairs {
    private static final int NEIGHBOURS = 8;

    // Each comparison reads the whole index, and a person can settle only so many: an import is sampled.
    private static final int BULK = 10;
    private static final int BULK_COMPARED = 200;
    private static final int BULK_QUEUE = 25;

    private final ProjectId project;
    private final KnowledgeIndex index;
    private final ReviewStore reviews;
    private final Instant now;

    Pairs(ProjectId project, KnowledgeIndex index, ReviewStore reviews, Instant now) {
        this.project = project;
        this.index = index;
        this.reviews = reviews;
        this.now = now;
    }

    List<ReviewItem> among(List<Verdicts.Move> moves) {
        List<Verdicts.Move> arrivals =
                moves.stream().filter(Pairs::arrives).limit(BULK_COMPARED).toList();
        long room = arrivals.size() <= BULK
                ? Long.MAX_VALUE
                : BULK_QUEUE
                        - reviews.open().stream().filter(ReviewItem::isPair).count();
        return arrivals.stream()
                .flatMap(this::pairsOf)
                .distinct()
                .limit(Math.max(0, room))
                .toList();
    }

    private static boolean arrives(Verdicts.Move move) {
        Decision before = move.before();
        return move.after().isInForce() && (before == null || !before.isInForce() || Questions.isReworded(move));
    }

    private Stream<ReviewItem> pairsOf(Verdicts.Move move) {
        Decision arrival = move.after();
        return index.embedding(arrival.decisionId()).stream()
                .flatMap(
                        embedding -> index
                                .nearest(
                                        embedding,
                                        Likeness.WORTH_COMPARING,
                                        NEIGHBOURS,
                                        other -> isRival(arrival, other))
                                .stream())
                .filter(near -> arrival.scope().mayMeet(near.item().scope()))
                .flatMap(near -> pair(move, near.item(), likeness(arrival, near)).stream());
    }

    /// The instructions of one file were written to stand together.
    private static boolean isRival(Decision one, Decision other) {
        Source source = one.origin().source();
        return other.isInForce()
                && !other.decisionId().equals(one.decisionId())
                && !(source.isInstruction()
                        && Objects.equals(source.ref(), other.origin().source().ref()));
    }

    /// All that the embedding model cannot read looks alike to it.
    private double likeness(Decision one, Scored<Decision> near) {
        double unread = Math.min(
                index.unreadShare(one.statement().inOneText()),
                index.unreadShare(near.item().statement().inOneText()));
        return near.score() - unread * unread;
    }

    private Optional<ReviewItem> pair(Verdicts.Move move, Decision other, double cosine) {
        List<Decision> pair = isNewer(move, other) ? List.of(other, move.after()) : List.of(move.after(), other);
        return switch (Likeness.between(pair.getFirst(), pair.getLast(), cosine)) {
            case UNRELATED -> Optional.empty();
            case TWINS -> Optional.of(item(ReviewItem.Kind.TWINS, pair, "These two have the same words."));
            case SIMILAR ->
                Optional.of(
                        item(ReviewItem.Kind.SIMILAR, pair, "These two are on one subject, and may or may not agree."));
            case CONTRADICTION ->
                Optional.of(item(
                        ReviewItem.Kind.CONTRADICTION, pair, "These two seem to answer one question differently."));
        };
    }

    /// One that a person has brought back is newer than what had replaced it.
    private static boolean isNewer(Verdicts.Move move, Decision other) {
        Decision before = move.before();
        return (before != null && other.decisionId().equals(before.curation().supersededBy()))
                || Decision.OLDEST_FIRST.compare(move.after(), other) > 0;
    }

    private ReviewItem item(ReviewItem.Kind kind, List<Decision> pair, String reason) {
        String wording = pair.stream()
                .map(decision -> decision.statement().identity())
                .sorted()
                .collect(joining());
        return Questions.item(
                project, kind, pair.stream().map(Decision::decisionId).toList(), wording, reason, now);
    }
}
