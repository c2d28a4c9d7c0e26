package dev.precedent.prompt;

import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/// Finds names in a text, whether code or prose.
public final class Identifiers {
    private static final Pattern IDENTIFIER = Pattern.compile("[A-Za-z_$][\\w$-]*");

    private Identifiers() {}

    /// Every word of a text that code could use as a name.
    public static Stream<String> in(String text) {
        return IDENTIFIER.matcher(text).results().map(MatchResult::group);
    }

    /// Those of them that are no plain word, such as `priceOf` and `price_of`.
    public static Stream<String> compoundsIn(String text) {
        return in(text).filter(identifier -> !identifier.chars().skip(1).allMatch(Character::isLowerCase));
    }
}
