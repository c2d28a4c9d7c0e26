package dev.precedent.model.eval;

import java.util.List;
import org.jspecify.annotations.Nullable;

/// What memory offers for a case's task and its right files. What the case gives no way to tell is null.
///
/// @param lesson whether the lesson is in what is offered
/// @param superseded whether the outdated rule is
/// @param lessonInSimilar whether the lesson is among the nearest memories
public record Reach(
        String caseId,
        Case.Labels labels,
        @Nullable Boolean lesson,
        @Nullable Boolean superseded,
        @Nullable Boolean lessonInSimilar,
        List<Offer> offers) {
    /// One thing that is offered.
    ///
    /// @param as "follow", "avoid", "left out" for want of room, or "similar"
    public record Offer(String as, double score, String text, String reason) {}

    /// Whether recall offers Implement anything at all.
    public boolean offersAnything() {
        return offers.stream().anyMatch(offer -> !offer.as().equals("similar"));
    }
}
