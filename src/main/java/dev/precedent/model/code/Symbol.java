package dev.precedent.model.code;

/// A declaration, by the file that has it and its own name, without that of a type around it.
public record Symbol(String path, String name) {}
