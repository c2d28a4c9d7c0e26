package dev.precedent.learning.guard;

import dev.precedent.model.PrecedentException;
import dev.precedent.model.code.Parsers;
import dev.precedent.model.code.Tree;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/// One version of a file. It works out its parts when they are first asked for, so it belongs to one thread.
final class SourceText {
    /// A tree takes some sixty bytes for each character.
    private static final int MOST_PARSED = 2 << 20;

    private final String text;
    private final Supplier<Optional<Tree>> parse;
    private final int[] lineStarts;
    private @Nullable String lowerCase;
    private @Nullable Set<String> words;
    private @Nullable Tree tree;
    private boolean parsed;

    SourceText(String path, String text, Parsers parsers) {
        this(text, () -> {
            if (text.length() > MOST_PARSED && parsers.hasGrammar(path)) {
                throw PrecedentException.badInput(
                        "It is over 2 MB, which is too large to parse. Leave it out of the rule's scope.");
            }
            return parsers.tree(path, text);
        });
    }

    SourceText(String text, Supplier<Optional<Tree>> parse) {
        this.text = text;
        this.parse = parse;
        var starts = IntStream.builder().add(0);
        for (int end = text.indexOf('\n'); end >= 0 && end + 1 < text.length(); end = text.indexOf('\n', end + 1)) {
            starts.add(end + 1);
        }
        lineStarts = starts.build().toArray();
    }

    String text() {
        return text;
    }

    /// Nothing for a kind of file that has no grammar.
    Optional<Tree> tree() {
        if (!parsed) {
            tree = parse.get().orElse(null);
            parsed = true;
        }
        return Optional.ofNullable(tree);
    }

    boolean holdsLetters(String inLowerCase) {
        return lowerCase().contains(inLowerCase);
    }

    boolean hasWord(String inLowerCase) {
        if (words == null) {
            words = wordsOf(lowerCase());
        }
        return words.contains(inLowerCase);
    }

    /// Its runs of letters.
    static Set<String> wordsOf(String text) {
        var found = new HashSet<String>();
        for (int start = 0, at = 0; at <= text.length(); at++) {
            if (at == text.length() || !Character.isLetter(text.charAt(at))) {
                if (at > start) {
                    found.add(text.substring(start, at));
                }
                start = at + 1;
            }
        }
        return found;
    }

    int lineCount() {
        return text.isEmpty() ? 0 : lineStarts.length;
    }

    /// Lines count from 1.
    int lineAt(int offset) {
        int found = Arrays.binarySearch(lineStarts, offset);
        return found >= 0 ? found + 1 : -found - 1;
    }

    int start(int line) {
        return lineStarts[line - 1];
    }

    /// Before its line end.
    int end(int line) {
        return line < lineStarts.length ? lineStarts[line] - 1 : text.length() - (text.endsWith("\n") ? 1 : 0);
    }

    String line(int line) {
        return text.substring(start(line), end(line));
    }

    List<String> lines() {
        return IntStream.rangeClosed(1, lineCount()).mapToObj(this::line).toList();
    }

    private String lowerCase() {
        if (lowerCase == null) {
            lowerCase = text.toLowerCase(Locale.ROOT);
        }
        return lowerCase;
    }
}
