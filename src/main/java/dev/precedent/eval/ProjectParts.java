package dev.precedent.eval;

import dev.precedent.engine.agent.RunKnowledge;
import dev.precedent.engine.api.Session;
import dev.precedent.engine.knowledge.Archive;
import dev.precedent.engine.port.RunStore;
import dev.precedent.engine.recall.Router;

/// An open project, with the parts behind its use cases that teaching and replaying need.
public interface ProjectParts {
    Session session();

    RunKnowledge knowledge();

    Router router();

    RunStore runs();

    Archive archive();
}
