package dev.precedent.engine.api;

import dev.precedent.model.AgentId;
import dev.precedent.model.docs.DocState;
import dev.precedent.model.knowledge.AgentKnowledge;
import java.util.List;

/// What each agent knows and must read.
public interface Agents {
    List<AgentKnowledge> all();

    AgentKnowledge get(AgentId agent);

    /// Its required docs, with folders and globs spelled out. A missing one is reported here, not thrown.
    List<DocState> docs(AgentId agent);
}
