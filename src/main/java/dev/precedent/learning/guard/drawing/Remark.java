package dev.precedent.learning.guard.drawing;

import dev.precedent.model.code.Piece;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/// What a person said of some code. It is asked only which of the code's own words it repeats, so it may be in any
/// language.
final class Remark {
    private final String text;
    private final Function<String, List<String>> vocabulary;
    private final Set<String> terms;

    Remark(String text, Function<String, List<String>> vocabulary) {
        this.text = text;
        this.vocabulary = vocabulary;
        terms = Set.copyOf(vocabulary.apply(text));
    }

    /// "Font sizes" names `font-size`. A word as common as `if` or `in` is named only as code.
    boolean names(Piece token) {
        if (token.is(Piece.Role.MARK)) {
            return quotes(token.text()) || (token.text().length() > 1 && text.contains(token.text()));
        }
        if (token.is(Piece.Role.STRING, Piece.Role.NUMBER, Piece.Role.COLOR)) {
            return spells(token.text().replaceAll("^['\"]|['\"]$", ""));
        }
        return names(token.text());
    }

    boolean names(String word) {
        List<String> own = vocabulary.apply(word.replaceAll("[-_]", " "));
        return own.isEmpty() ? quotes(word) : terms.containsAll(own);
    }

    /// Whether it has this very code, and not as part of a longer word.
    boolean spells(String code) {
        return !code.isBlank()
                && Pattern.compile(Phrases.whole(code)).matcher(text).find();
    }

    /// Whether it has the code between backticks.
    boolean quotes(String code) {
        String[] parts = text.split("`", -1);
        Pattern whole = Pattern.compile(Phrases.whole(code));
        return IntStream.range(0, parts.length - 1)
                .anyMatch(at -> at % 2 == 1 && whole.matcher(parts[at]).find());
    }

    /// Whether it names a key for a reason other than the kind of its value, as "no hex colors" does not name `color`.
    boolean namesKey(Piece key, Piece value) {
        return names(key) && !value.type().contains(key.text().toLowerCase(Locale.ROOT));
    }
}
