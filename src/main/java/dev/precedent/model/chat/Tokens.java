package dev.precedent.model.chat;

/// Estimates what a text costs before the model's own tokenizer has seen it.
public final class Tokens {
    private Tokens() {}

    /// Errs high for prose and is close for code: words cost by length, and each digit, mark or indent costs one.
    public static int estimate(String text) {
        long hundredths = 0;
        int letters = 0;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c < 128 && Character.isLetter(c)) {
                boolean startsWord =
                        letters == 0 || (Character.isUpperCase(c) && Character.isLowerCase(text.charAt(i - 1)));
                letters = startsWord ? 1 : letters + 1;
                hundredths += letters % 7 == 1 ? 100 : 0;
            } else {
                letters = 0;
                hundredths += c == ' ' ? 6 : c < 128 ? 90 : 200;
            }
        }
        return (int) Math.ceilDiv(hundredths, 100);
    }
}
