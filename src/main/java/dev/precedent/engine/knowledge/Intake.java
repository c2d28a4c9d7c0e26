package dev.precedent.engine.knowledge;

import dev.precedent.model.AgentId;
import dev.precedent.model.DecisionId;
import dev.precedent.model.Progress;
import dev.precedent.model.knowledge.Curation;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Revision;
import dev.precedent.model.knowledge.Source;
import dev.precedent.model.knowledge.Statement;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/// Decisions in bulk, for imports. Time grows in line with their number.
public interface Intake {
    /// Every decision that shows in the project, whatever its status, newest first.
    List<Decision> all();

    /// Embeds, routes and stores the drafts as they are, merging none. One whose id is taken is passed over, in
    /// whichever project it is taken, so derive ids from the project's too.
    void add(List<Draft> drafts, Progress progress);

    /// Changes decisions' statements, agents or curation, with history. Evidence stays, and a change that changes
    /// nothing writes nothing. A link to a successor that would close a cycle is left out.
    void revise(List<Revising> changes, Progress progress);

    /// Newest first.
    List<Revision> history(DecisionId id);

    /// A decision to add.
    ///
    /// @param agent null to let the router choose
    record Draft(
            DecisionId id,
            Statement statement,
            Source source,
            @Nullable AgentId agent,
            Curation curation) {}

    /// A change to one decision.
    ///
    /// @param action what the history will call it; empty for a change too slight for that
    /// @param change applied to the decision as it stands then, perhaps more than once
    record Revising(DecisionId id, String action, UnaryOperator<Decision> change) {}
}
