package dev.precedent.model;

import org.jspecify.annotations.Nullable;

/// A failure that a person can act on. Its message says what happened and what to do, and is shown as it is.
public final class PrecedentException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /// Whose move it is, which decides the exit status and the HTTP status.
    public enum Kind {
        BAD_INPUT,
        NOT_FOUND,
        CONFLICT,
        UNAVAILABLE
    }

    private final Kind kind;

    public PrecedentException(Kind kind, String message, @Nullable Throwable cause) {
        super(message, cause);
        this.kind = kind;
    }

    public static PrecedentException badInput(String message) {
        return new PrecedentException(Kind.BAD_INPUT, message, null);
    }

    public static PrecedentException notFound(String message) {
        return new PrecedentException(Kind.NOT_FOUND, message, null);
    }

    public static PrecedentException conflict(String message) {
        return new PrecedentException(Kind.CONFLICT, message, null);
    }

    public static PrecedentException unavailable(String message) {
        return new PrecedentException(Kind.UNAVAILABLE, message, null);
    }

    public static PrecedentException unavailable(String message, Throwable cause) {
        return new PrecedentException(Kind.UNAVAILABLE, message, cause);
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }

    public Kind kind() {
        return kind;
    }
}
