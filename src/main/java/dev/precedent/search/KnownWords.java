package dev.precedent.search;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;

/// The words that the embedding model has a token for. It spells any other out in pieces that mean little.
final class KnownWords {
    /// The start of a text tells its language.
    private static final int MOST_CHARACTERS = 300;

    private static final Set<String> WORDS = load();

    private KnownWords() {}

    static double unreadShare(String text) {
        int letters = 0;
        int unread = 0;
        int length = Math.min(text.length(), MOST_CHARACTERS);
        for (int start = 0, end = 1; start < length; start = end++) {
            if (Character.isLetter(text.charAt(start))) {
                while (end < length && continuesWord(text.charAt(end - 1), text.charAt(end))) {
                    end++;
                }
                letters += end - start;
                unread += WORDS.contains(text.substring(start, end).toLowerCase(Locale.ROOT)) ? 0 : end - start;
            }
        }
        return letters == 0 ? 0 : (double) unread / letters;
    }

    private static boolean continuesWord(char last, char next) {
        return Character.isLetter(next) && !(Character.isLowerCase(last) && Character.isUpperCase(next));
    }

    private static Set<String> load() {
        try (InputStream tokenizer = MiniLm.resource(MiniLm.NAME + "-tokenizer.json")) {
            var words = new HashSet<String>();
            new ObjectMapper()
                    .readTree(tokenizer)
                    .at("/model/vocab")
                    .fieldNames()
                    .forEachRemaining(words::add);
            return words;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
