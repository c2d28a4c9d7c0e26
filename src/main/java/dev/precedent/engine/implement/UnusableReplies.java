package dev.precedent.engine.implement;

/// The model was asked several times and never sent anything that could be used.
public final class UnusableReplies extends RuntimeException {
    private static final long serialVersionUID = 1L;

    UnusableReplies(String about, String reason) {
        super(
                "%s: the model's reply could not be used, because %s. Word the task more exactly, or choose a larger model."
                        .formatted(about, reason));
    }
}
