package dev.precedent.engine.api;

import dev.precedent.model.ReviewId;
import dev.precedent.model.knowledge.ReviewItem;
import java.util.List;

/// The queue of things that only a person can settle.
public interface Reviews {
    /// Oldest first.
    List<ReviewItem> open();

    /// Does what each item suggests: puts the proposal in force, promotes the candidate, merges the newer twin into
    /// the older, lets the newer of two contradicting decisions supersede the older, demotes the failing golden
    /// decision, marks the reverted run Failed, retires the decision whose doc changed, or promotes and sets the
    /// guard on offer.
    void accept(List<ReviewId> items);

    default void accept(ReviewId item) {
        accept(List.of(item));
    }

    /// Leaves things as they are, and does not ask again.
    void dismiss(ReviewId item);

    /// Undoes `accept` or `dismiss`, and puts the item back.
    void reopen(ReviewId item);

    /// The item that an id, or a unique prefix of one, names.
    ReviewId resolve(String reference);

    /// Looks in the checkout for applied changes that were reverted, and for cited passages that changed.
    void scan();
}
