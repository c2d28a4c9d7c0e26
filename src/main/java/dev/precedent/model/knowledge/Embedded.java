package dev.precedent.model.knowledge;

/// A decision with its vector.
public record Embedded(Decision decision, Embedding embedding) {}
