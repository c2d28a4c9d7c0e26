package dev.precedent.model.chat;

import java.util.List;

/// A function that a model may call.
public record ToolSpec(String name, String description, List<Parameter> parameters) {

    /// One of its arguments.
    public record Parameter(String name, Type type, String description, boolean required) {}

    /// An argument's type in JSON.
    public enum Type {
        STRING,
        INTEGER,
        BOOLEAN
    }

    private static final int TOKENS_OF_JSON = 20;

    /// What a chat template spends on describing it.
    int tokens() {
        return TOKENS_OF_JSON * (1 + parameters.size())
                + Tokens.estimate(description)
                + parameters.stream()
                        .mapToInt(parameter -> Tokens.estimate(parameter.description()))
                        .sum();
    }
}
