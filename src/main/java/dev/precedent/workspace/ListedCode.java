package dev.precedent.workspace;

import dev.precedent.engine.port.CodeBase;
import dev.precedent.engine.port.Worktree;
import dev.precedent.model.project.Secrets;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/// A worktree's files as one listing has them.
///
/// @param tree the git tree that holds the same files
record ListedCode(Contents contents, Supplier<Listing> listing, Supplier<String> tree) implements CodeBase {
    @Override
    public List<String> files() {
        return listing.get().paths();
    }

    @Override
    public Optional<String> text(String path) {
        try {
            String allowed = contents.allowed(path);
            return listing.get().get(allowed).filter(Entry::isFile).map(entry -> contents.text(allowed, entry));
        } catch (Worktree.Refused _) {
            return Optional.empty();
        }
    }

    /// Git finds single lines, and in any file. Reading its finds settles the rest, and keeps secrets from being
    /// probed.
    @Override
    public List<String> containing(String text) {
        return grep(text).stream()
                .filter(path -> text(path).filter(held -> held.contains(text)).isPresent())
                .sorted()
                .toList();
    }

    List<String> unreadableWith(String name) {
        return grep(name).stream()
                .filter(path -> text(path).isEmpty() && !Secrets.isLikelyAt(path))
                .toList();
    }

    private List<String> grep(String text) {
        String longestLine =
                text.lines().max(Comparator.comparingInt(String::length)).orElse("");
        return longestLine.isEmpty() ? files() : contents.holding(tree.get(), longestLine);
    }
}
