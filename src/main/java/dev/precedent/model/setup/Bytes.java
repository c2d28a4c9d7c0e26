package dev.precedent.model.setup;

import java.util.Locale;

/// Sizes for a person, in the decimal units that Ollama and Hugging Face show.
public final class Bytes {
    private Bytes() {}

    public static String describe(long bytes) {
        return bytes >= 999_500_000
                ? String.format(Locale.ROOT, "%.1f GB", bytes / 1e9)
                : bytes >= 999_500 ? Math.round(bytes / 1e6) + " MB" : Math.ceilDiv(bytes, 1000) + " kB";
    }
}
