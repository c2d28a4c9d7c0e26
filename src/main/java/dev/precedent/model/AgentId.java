package dev.precedent.model;

/// Names an agent: the name of its folder under `agent-docs/`.
public record AgentId(String value) implements Id {
    /// Owns the events of the run as a whole. It has no file and no knowledge.
    public static final AgentId ORCHESTRATOR = new AgentId("orchestrator");

    public static final AgentId RESEARCH = new AgentId("research");
    public static final AgentId IMPLEMENT = new AgentId("implement");
    public static final AgentId VERIFY = new AgentId("verify");

    /// The expert that takes whatever fits no other domain.
    public static final AgentId ARCHITECTURE = new AgentId("architecture-agent");

    /// Whether this is a stage of every run, as opposed to a domain expert.
    public boolean isStage() {
        return equals(RESEARCH) || equals(IMPLEMENT) || equals(VERIFY);
    }

    @Override
    public String toString() {
        return value;
    }
}
