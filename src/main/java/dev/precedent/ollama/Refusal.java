package dev.precedent.ollama;

/// The server's own error, under a failing status or as a line of a stream that began well.
final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final int status;

    Refusal(int status, String error) {
        super(error);
        this.status = status;
    }

    int status() {
        return status;
    }

    /// What the server said, fit to end a sentence.
    String reason() {
        return String.valueOf(getMessage()).strip().replaceAll("\\s+", " ").replaceFirst("\\.$", "");
    }
}
