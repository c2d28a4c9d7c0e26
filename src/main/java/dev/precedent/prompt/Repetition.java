package dev.precedent.prompt;

import java.util.Optional;

/// Tells a model that has fallen into a loop, which it would write until its room ran out.
public final class Repetition {
    private static final int TIMES = 4;

    /// Real code repeats itself too, but not for so long without a change.
    private static final int LEAST_CHARACTERS = 1_500;

    private Repetition() {}

    /// The end of a text that is one stretch over and over, if it has such an end.
    public static Optional<String> ending(CharSequence text) {
        String backwards = new StringBuilder(text).reverse().toString();
        // For each length, the longest start that is also an end, as in the Knuth-Morris-Pratt search.
        int[] border = new int[backwards.length() + 1];
        for (int length = 2, matched = 0; length <= backwards.length(); length++) {
            char last = backwards.charAt(length - 1);
            while (matched > 0 && backwards.charAt(matched) != last) {
                matched = border[matched];
            }
            matched += backwards.charAt(matched) == last ? 1 : 0;
            border[length] = matched;
            if (length >= LEAST_CHARACTERS && length >= TIMES * (length - matched)) {
                return Optional.of(
                        text.subSequence(text.length() - length, text.length()).toString());
            }
        }
        return Optional.empty();
    }
}
