package dev.precedent.model.setup;

import java.util.Locale;

/// Sizes for a person, in the decimal units that Ollama and Hugging Face show.
public final class Bytes {
    private Bytes() {}

    public static String describe(long bytes) {
        // Each unit starts where the one below would be rounded up to 1000.
        if (bytes >= 999_500_000) {
            return String.format(Locale.ROOT, "%.1f GB", bytes / 1e9);
        }
        return bytes >= 999_500 ? Math.round(bytes / 1e6) + " MB" : Math.ceilDiv(bytes, 1000) + " kB";
    }
}
