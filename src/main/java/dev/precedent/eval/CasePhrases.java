package dev.precedent.eval;

import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// Looks for a case's phrases, whatever their letter case and wherever their lines were broken.
final class CasePhrases {
    private CasePhrases() {}

    /// Whether any of the texts holds the phrase, or null if there is no phrase.
    static @Nullable Boolean among(String phrase, Stream<String> texts) {
        return phrase.isEmpty() ? null : texts.map(CasePhrases::plain).anyMatch(text -> text.contains(plain(phrase)));
    }

    private static String plain(String text) {
        return text.replaceAll("\\s+", " ").toLowerCase(Locale.ROOT);
    }
}
