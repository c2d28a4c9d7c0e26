package dev.precedent.model;

/// A project, which the clones of one repository share.
public record ProjectId(String value) implements Id {
    @Override
    public String toString() {
        return value;
    }
}
