package dev.precedent.ollama;

import java.util.Arrays;
import java.util.regex.Pattern;

/// A server's version, as it spells it.
record OllamaVersion(String text) {
    /// The first that refuses a prompt which does not fit, where older ones cut it without a word.
    static final OllamaVersion OLDEST_SUPPORTED = new OllamaVersion("0.12.4");

    private static final Pattern NUMBER = Pattern.compile("\\d{1,9}");

    /// A build from source calls itself 0.0.0, and is taken for the newest.
    boolean isBefore(OllamaVersion other) {
        return Arrays.stream(numbers()).anyMatch(number -> number > 0)
                && Arrays.compare(numbers(), other.numbers()) < 0;
    }

    private int[] numbers() {
        return NUMBER.matcher(text)
                .results()
                .limit(3)
                .mapToInt(number -> Integer.parseInt(number.group()))
                .toArray();
    }
}
