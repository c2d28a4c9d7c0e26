package dev.precedent.model.knowledge;

/// Where a decision stands. Only an `ACTIVE` one is offered as a precedent.
public enum DecisionStatus {
    PROPOSED,
    ACTIVE,
    SUPERSEDED,
    RETIRED
}
