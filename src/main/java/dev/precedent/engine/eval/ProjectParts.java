package dev.precedent.engine.eval;

import dev.precedent.engine.agent.ProjectServices;
import dev.precedent.engine.api.Session;
import dev.precedent.engine.knowledge.Archive;
import dev.precedent.engine.port.RunStore;

/// An open project, with the parts behind its use cases that teaching and replaying need.
public interface ProjectParts {
    Session session();

    ProjectServices services();

    RunStore runs();

    Archive archive();
}
