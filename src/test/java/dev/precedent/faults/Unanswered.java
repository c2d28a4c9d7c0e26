package dev.precedent.faults;

/// An order was not acknowledged, so it may or may not have taken effect.
final class Unanswered extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Unanswered(String reason) {
        super(reason);
    }
}
