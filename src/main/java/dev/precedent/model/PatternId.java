package dev.precedent.model;

/// Names a pattern.
public record PatternId(String value) implements Id {
    @Override
    public String toString() {
        return value;
    }
}
