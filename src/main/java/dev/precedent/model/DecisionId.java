package dev.precedent.model;

/// Names a decision.
public record DecisionId(String value) implements Id {
    public static DecisionId random() {
        return new DecisionId(Id.randomValue());
    }

    /// Another program's ids may all start alike, as ObjectIds do, so those are shown whole.
    @Override
    public String abbreviated() {
        return value.length() == LENGTH ? Id.super.abbreviated() : value;
    }

    @Override
    public String toString() {
        return value;
    }
}
