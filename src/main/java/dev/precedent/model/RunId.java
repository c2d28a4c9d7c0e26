package dev.precedent.model;

/// Names a run.
public record RunId(String value) implements Id {
    public static RunId random() {
        return new RunId(Id.randomValue());
    }

    @Override
    public String toString() {
        return value;
    }
}
