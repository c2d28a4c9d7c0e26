package dev.precedent.model.docs;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/// What one agent is sent of one doc, with its receipt.
public record Reading(
        Receipt receipt, List<Passage> passages, @Nullable String summary) {
    /// Whether these words stand, in this order, in the passages that were sent. Spacing, letter case, emphasis and
    /// the marks around a quotation do not count. A summary is the model's own words, so it cannot be quoted.
    public boolean quotes(String quotation) {
        String words = plain(quotation).replaceAll("^[\\s.…]++|[\\s.,;…]++$", "");
        Pattern whole = Pattern.compile("(?<![\\p{L}\\d])" + Pattern.quote(words) + "(?![\\p{L}\\d])");
        return !words.isEmpty()
                && whole.matcher(plain(passages.stream().map(Passage::text).collect(joining(" "))))
                        .find();
    }

    private static String plain(String text) {
        return text.replaceAll("[*`\"'‘’“”]", "").replaceAll("\\s+", " ").toLowerCase(Locale.ROOT);
    }
}
