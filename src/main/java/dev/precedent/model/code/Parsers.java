package dev.precedent.model.code;

import java.util.List;
import java.util.Locale;
import java.util.Optional;

/// Turns text into trees, by the grammar that a path's extension names. It is safe for many threads.
public interface Parsers {
    /// The extensions that have a grammar. Those that are written alike stand together.
    List<List<String>> languages();

    default boolean hasGrammar(String path) {
        String extension = path.substring(path.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
        return languages().stream().anyMatch(language -> language.contains(extension));
    }

    /// Nothing for a kind of file that has no grammar.
    Optional<Tree> tree(String path, String text);

    /// Likewise, for lines that may be only part of a statement.
    Optional<Snippet> snippet(String path, String code);
}
