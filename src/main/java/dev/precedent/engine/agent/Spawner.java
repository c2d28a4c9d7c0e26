package dev.precedent.engine.agent;

import dev.precedent.engine.recall.KnowledgeIndex;
import dev.precedent.model.AgentId;
import dev.precedent.model.Cancelled;
import dev.precedent.model.run.RunEvent;

/// Starts agents, each with a record of what it knows and must read.
record Spawner(Job job, Library library, RunKnowledge knowledge, KnowledgeIndex index) {
    Agent spawn(AgentId id, int attempt, String reason) {
        Cancelled.check();
        var agent = new Agent(job, job.roster().require(id), library, knowledge);
        agent.record(new RunEvent.Spawned(attempt, reason));
        KnowledgeIndex.Counts known = job.request().useMemory() ? index.counts(id) : new KnowledgeIndex.Counts(0, 0);
        agent.record(new RunEvent.ContextLoaded(known.decisions(), known.patterns(), library.paths(id)));
        return agent;
    }
}
