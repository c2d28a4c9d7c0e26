package dev.precedent.cli.terminal;

import java.io.IOException;

/// Whoever read standard output has gone, as `head` does. That is no fault, and ends the command quietly.
public final class OutputClosed extends RuntimeException {
    private static final long serialVersionUID = 1L;

    OutputClosed(IOException cause) {
        super(cause);
    }
}
