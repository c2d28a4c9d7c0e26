package dev.precedent.model;

/// Names a decision.
public record DecisionId(String value) implements Id {
    public static DecisionId random() {
        return new DecisionId(Id.randomValue());
    }

    @Override
    public String toString() {
        return value;
    }
}
