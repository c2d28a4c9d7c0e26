package dev.precedent.learning.recall;

/// Something that a search came across, and how it compares with what was sought.
///
/// @param meaning the cosine of the two vectors
/// @param words its BM25 score as a share of the query's whole weight: about 1 when it has every term
public record SearchHit<T>(T item, double meaning, double words) {}
