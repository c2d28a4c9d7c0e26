package dev.precedent.cli;

import dev.precedent.model.PrecedentException;
import dev.precedent.model.run.RunSummary;

/// How a command ended, as the shell hears it.
enum ExitStatus {
    DONE(0),
    FAILED(1),
    BAD_INPUT(2),
    UNAVAILABLE(3),
    /// What shells report for a process that Ctrl-C ended.
    INTERRUPTED(130);

    private final int code;

    ExitStatus(int code) {
        this.code = code;
    }

    static ExitStatus of(PrecedentException.Kind kind) {
        return switch (kind) {
            case BAD_INPUT, NOT_FOUND, CONFLICT -> BAD_INPUT;
            case UNAVAILABLE -> UNAVAILABLE;
        };
    }

    static ExitStatus of(RunSummary run) {
        PrecedentException.Kind fault = run.fault();
        return switch (run.status()) {
            case QUEUED, RUNNING, VERIFIED, UNVERIFIED, ANSWERED -> DONE;
            case REJECTED, CANCELLED, INTERRUPTED -> FAILED;
            case ERROR -> fault == null ? FAILED : of(fault);
        };
    }

    int code() {
        return code;
    }
}
