package dev.precedent.cli.terminal;

/// A command worth typing next.
///
/// @param command without the program's name
public record Hint(String command, String effect) {}
