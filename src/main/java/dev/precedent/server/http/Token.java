package dev.precedent.server.http;

import java.nio.file.Path;

/// The bearer token, and the file from which the user's programs read it.
public record Token(String value, Path file) {
    @Override
    public String toString() {
        return "the token in " + file;
    }
}
