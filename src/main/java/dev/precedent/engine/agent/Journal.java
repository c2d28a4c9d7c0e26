package dev.precedent.engine.agent;

import dev.precedent.model.AgentId;
import dev.precedent.model.run.RunEvent;
import dev.precedent.model.run.Trace;

/// A run's record. It is also the run's only memory: a resumed run knows what the trace knows, and no more.
public interface Journal {
    /// Safe for experts that work side by side.
    void record(AgentId agent, RunEvent event);

    Trace trace();
}
