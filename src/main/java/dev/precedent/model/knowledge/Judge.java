package dev.precedent.model.knowledge;

/// Who gave a verdict, from the weakest voice to the strongest.
public enum Judge {
    CHECKS,
    GIT,
    MCP,
    PERSON
}
