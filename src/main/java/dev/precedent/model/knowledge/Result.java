package dev.precedent.model.knowledge;

/// How something turned out.
public enum Result {
    SUCCESS,
    FAILURE
}
