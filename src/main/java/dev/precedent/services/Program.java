package dev.precedent.services;

import dev.precedent.model.PrecedentException;

/// A server that a [SharedProcess] runs on a loopback port.
public interface Program {
    /// What messages call it.
    String name();

    /// How to start it. Asked only when it is not running, so this may install it first.
    ProcessBuilder command(int port);

    /// Whether it can serve yet. Polled after a start, by one process at a time, so this may also set it up.
    boolean ready(int port);

    /// Why it ended before it was ready, and what to do, given the end of its output.
    PrecedentException failure(String logTail);
}
