package dev.precedent.model.run;

/// How Implement works.
public enum ImplementerKind {
    /// A plan, then one plain call for each edit: for small models.
    PLANNED,
    /// Native tool calls, until the model is done.
    TOOLS
}
