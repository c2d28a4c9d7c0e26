package dev.precedent.model.live;

import java.util.Set;
import org.jspecify.annotations.Nullable;

/// What a follower wants to hear.
///
/// @param topics what it cares about; the rest is neither read nor sent
/// @param cursor where to resume; null, or one that is too old, starts with a snapshot
public record Following(Set<Topic> topics, @Nullable String cursor) {
    /// Everything that a person can see.
    public static final Following VISIBLE = to(Topic.RUNS, Topic.EVENTS, Topic.KNOWLEDGE, Topic.FEEDBACK);

    /// A family of changes.
    public enum Topic {
        /// Runs' headers, and editors' activity.
        RUNS,
        EVENTS,
        /// Decisions and patterns.
        KNOWLEDGE,
        /// Decisions' vectors, along with `KNOWLEDGE`.
        EMBEDDINGS,
        /// Outcomes and the review queue.
        FEEDBACK
    }

    public static Following to(Topic... topics) {
        return new Following(Set.of(topics), null);
    }
}
