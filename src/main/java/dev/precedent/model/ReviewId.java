package dev.precedent.model;

/// Names an item of the review queue.
public record ReviewId(String value) implements Id {
    @Override
    public String toString() {
        return value;
    }
}
