package dev.precedent.model.knowledge;

/// An accepted change, cut to its few relevant lines, that shows a decision at work.
public record Example(String task, String path, String before, String after) {}
