package dev.precedent.engine.port;

import dev.precedent.engine.api.Decisions;
import dev.precedent.model.AgentId;
import dev.precedent.model.DecisionId;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Embedded;
import dev.precedent.model.knowledge.Embedding;
import dev.precedent.model.knowledge.Revision;
import dev.precedent.model.knowledge.Statement;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/// Decisions and their history. One that does not show in the project is never found.
public interface DecisionStore {
    List<Decision> find(Collection<DecisionId> ids);

    /// Oldest first.
    List<Decision> identicalTo(Statement statement);

    /// At most a few.
    List<DecisionId> startingWith(String prefix);

    /// Newest first.
    List<Decision> list(Decisions.Filter filter, int offset, int limit);

    List<Decision> supersededBy(DecisionId successor);

    /// Those that have a guard, whatever their status, oldest first.
    List<Decision> guarded();

    /// The active ones that have a scope or that a person typed or promoted: the golden first, and then the newest.
    List<Decision> laidDown(int most);

    /// The proposed ones that no run made.
    List<Decision> proposedFromOutside();

    /// The active ones that rest on passages of docs.
    List<Decision> restingOnPassages();

    /// Of the agent's decisions that have worked, the newest and the most successful. None is another project's.
    List<Embedded> successful(AgentId agent, int newest, int mostSuccessful);

    /// Stores new decisions and new versions.
    ///
    /// @param embeddings of those whose statement is new; the rest keep their vectors
    void save(Collection<Decision> decisions, Map<DecisionId, Embedding> embeddings);

    void addHistory(Collection<Revision> revisions);

    /// Newest first.
    List<Revision> history(DecisionId id);
}
