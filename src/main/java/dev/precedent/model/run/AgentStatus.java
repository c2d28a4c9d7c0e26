package dev.precedent.model.run;

/// What an agent is doing.
public enum AgentStatus {
    SPAWNED,
    READING,
    THINKING,
    COMPLETED,
    FAILED,
    /// The run ended before the agent did.
    STOPPED;

    public boolean isActive() {
        return this == SPAWNED || this == READING || this == THINKING;
    }
}
