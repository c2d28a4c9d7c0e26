package dev.precedent.model;

/// A project, known by its root commit so that clones share their knowledge.
public record ProjectId(String value) implements Id {
    @Override
    public String toString() {
        return value;
    }
}
