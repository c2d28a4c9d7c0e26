package dev.precedent.engine.port;

import java.util.List;

/// Turns text into the terms that a search by words compares.
@FunctionalInterface
public interface Vocabulary {
    /// In order and with repeats: identifiers split, letter case and accents folded, words stemmed, stop words dropped.
    List<String> terms(String text);
}
