package dev.precedent.engine.port;

import dev.precedent.model.knowledge.Embedding;

/// Turns text into meaning, in this process. It is safe for many threads, and loads its model on first use.
public interface Embedder {
    /// Vectors made by another model are not comparable with this one's.
    String name();

    /// The length of its vectors.
    int dimensions();

    Embedding embed(String text);
}
