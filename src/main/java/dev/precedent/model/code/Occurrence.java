package dev.precedent.model.code;

/// A line on which something stands.
///
/// @param line counted from 1
public record Occurrence(String path, int line, String text) {
    @Override
    public String toString() {
        return path + ":" + line + ": " + text.strip();
    }
}
