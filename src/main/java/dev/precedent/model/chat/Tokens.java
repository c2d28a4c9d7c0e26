package dev.precedent.model.chat;

/// Estimates what a text costs before the model's own tokenizer has seen it.
public final class Tokens {
    private Tokens() {}

    /// Errs high for prose and is close for code: words cost by length, and each digit, mark or indent costs one.
    public static int estimate(String text) {
        double tokens = 0;
        int letters = 0;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c < 128 && Character.isLetter(c)) {
                boolean startsWord =
                        letters == 0 || (Character.isUpperCase(c) && Character.isLowerCase(text.charAt(i - 1)));
                letters = startsWord ? 1 : letters + 1;
                tokens += letters % 7 == 1 ? 1 : 0;
            } else {
                letters = 0;
                tokens += c == ' ' ? 0.06 : c < 128 ? 0.9 : 2;
            }
        }
        return (int) Math.ceil(tokens);
    }
}
