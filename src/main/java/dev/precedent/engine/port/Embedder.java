package dev.precedent.engine.port;

import dev.precedent.model.knowledge.Embedding;

/// Turns text into meaning, in this process. It is safe for many threads, and loads its model on first use.
public interface Embedder {
    /// Vectors made by another model are not comparable with this one's.
    String name();

    /// The length of its vectors.
    int dimensions();

    Embedding embed(String text);

    /// The share of a text's letters, from 0 to 1, that are in words which the model does not know: little of English,
    /// most of German, and all of Chinese.
    double unreadShare(String text);
}
