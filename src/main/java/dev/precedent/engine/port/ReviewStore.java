package dev.precedent.engine.port;

import dev.precedent.model.DecisionId;
import dev.precedent.model.ReviewId;
import dev.precedent.model.RunId;
import dev.precedent.model.knowledge.Curation;
import dev.precedent.model.knowledge.Outcome;
import dev.precedent.model.knowledge.ReviewItem;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/// The project's review items, open and settled.
public interface ReviewStore {
    List<ReviewItem> find(Collection<ReviewId> ids);

    /// Oldest first.
    List<ReviewItem> open();

    /// The open items on any of the decisions, in every project, because a widened decision is in question in many.
    List<ReviewItem> openOn(Collection<DecisionId> decisions);

    List<ReviewItem> openOn(RunId run);

    /// At most a few.
    List<ReviewId> startingWith(String prefix);

    void save(Collection<ReviewItem> items);

    void remove(Collection<ReviewId> ids);

    void keep(Acceptance acceptance);

    /// Removes and returns the record of the item's acceptance, if it was accepted.
    Optional<Acceptance> takeAcceptance(ReviewId item);

    /// What accepting an item replaced, so that it can be undone.
    ///
    /// @param verdict the person's earlier verdict on the item's run
    record Acceptance(
            ReviewId reviewId,
            List<Earlier> decisions,
            @Nullable Outcome verdict) {}

    /// How a decision stood before an item was accepted.
    ///
    /// @param allProjects null in what format 1 stored
    record Earlier(
            DecisionId decisionId,
            Curation curation,
            @Nullable Boolean allProjects) {}
}
