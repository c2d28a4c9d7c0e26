package dev.precedent.model.live;

import dev.precedent.model.DecisionId;
import dev.precedent.model.PatternId;
import dev.precedent.model.ReviewId;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Embedding;
import dev.precedent.model.knowledge.Judge;
import dev.precedent.model.knowledge.LearnedPattern;
import dev.precedent.model.knowledge.Outcome;
import dev.precedent.model.knowledge.ReviewItem;
import dev.precedent.model.knowledge.Subject;
import dev.precedent.model.run.RecordedEvent;
import dev.precedent.model.run.RunSummary;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// One change to what a project can see. Applying one twice is harmless, and a later one always follows an earlier.
public sealed interface Change {
    /// Everything, to replace all that the follower holds. It comes first, and again whenever the stream could not
    /// be resumed. Events are too many to include: read those of the runs that are on show.
    ///
    /// @param embeddings empty unless the follower asked for them
    /// @param activity the latest few
    record Snapshot(
            List<RunSummary> runs,
            List<Decision> decisions,
            Map<DecisionId, Embedding> embeddings,
            List<LearnedPattern> patterns,
            List<Outcome> outcomes,
            List<ReviewItem> reviews,
            List<Activity> activity)
            implements Change {}

    record RunChanged(RunSummary run) implements Change {}

    record EventAdded(RecordedEvent event) implements Change {}

    /// A decision is new, or has a new version.
    ///
    /// @param embedding null unless the follower asked for them
    /// @param before the version that it replaces, or null if it is new to this project
    record DecisionChanged(
            Decision decision,
            @Nullable Embedding embedding,
            @Nullable Decision before) implements Change {
        public DecisionChanged(Decision decision, @Nullable Embedding embedding) {
            this(decision, embedding, null);
        }
    }

    /// The decision is gone, or no longer shows in this project.
    record DecisionRemoved(DecisionId decisionId) implements Change {}

    /// Another program inserted or rewrote a decision, which now waits to be embedded and routed.
    record ForeignDecisionSeen() implements Change {}

    record PatternChanged(LearnedPattern pattern) implements Change {}

    record PatternRemoved(PatternId patternId) implements Change {}

    record OutcomeChanged(Outcome outcome) implements Change {}

    record OutcomeRemoved(Subject subject, Judge judge) implements Change {}

    record ReviewChanged(ReviewItem item) implements Change {}

    record ReviewRemoved(ReviewId reviewId) implements Change {}

    record ActivityAdded(Activity activity) implements Change {}

    /// The database stopped or began answering again. Nothing is missed meanwhile.
    record Connection(boolean up) implements Change {}
}
