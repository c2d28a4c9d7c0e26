package dev.precedent.model.knowledge;

/// Something recalled, with its score from 0 to 1 and the reason for its rank in words for a person.
public record Scored<T>(T item, double score, String reason) {}
