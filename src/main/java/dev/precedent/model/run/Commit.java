package dev.precedent.model.run;

import java.time.Instant;

/// A commit in a file's history.
public record Commit(String hash, String author, Instant at, String subject, String body) {}
