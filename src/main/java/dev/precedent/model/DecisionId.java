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

    /// The id of its copy in a project where this one is taken, as it is when both projects share a database.
    public DecisionId copiedInto(ProjectId project) {
        return new DecisionId(Id.derivedValue(project.value(), "copy", value));
    }
}
