package dev.precedent.engine.eval;

import dev.precedent.engine.agent.Commons;
import dev.precedent.engine.api.Session;
import dev.precedent.engine.knowledge.Archive;
import dev.precedent.engine.port.RunStore;

/// An open project, with the parts behind its use cases that teaching and replaying need.
public interface ProjectParts {
    Session session();

    Commons commons();

    RunStore runs();

    Archive archive();
}
