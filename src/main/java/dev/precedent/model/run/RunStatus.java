package dev.precedent.model.run;

/// Where a run stands.
public enum RunStatus {
    QUEUED,
    RUNNING,
    /// The checks pass.
    VERIFIED,
    /// There is a change, and no checks to try it with.
    UNVERIFIED,
    /// After the last attempt, a check or a guard still fails, something removed is still used, or work is left.
    REJECTED,
    /// The task needed no edit.
    ANSWERED,
    CANCELLED,
    /// Its process died. It can be resumed.
    INTERRUPTED,
    ERROR;

    public boolean isActive() {
        return this == QUEUED || this == RUNNING;
    }

    /// Whether the run got far enough for a verdict on it to say something about its decisions.
    public boolean isJudgeable() {
        return this == VERIFIED || this == UNVERIFIED || this == REJECTED || this == ANSWERED;
    }
}
