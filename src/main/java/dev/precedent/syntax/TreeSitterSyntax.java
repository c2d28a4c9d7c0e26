package dev.precedent.syntax;

import dev.precedent.engine.port.CodeBase;
import dev.precedent.engine.port.Syntax;
import dev.precedent.model.Memo;
import dev.precedent.model.code.Dangling;
import dev.precedent.model.code.Occurrence;
import dev.precedent.model.code.Outline;
import dev.precedent.model.code.Rewrite;
import dev.precedent.model.code.Snippet;
import dev.precedent.model.code.Symbol;
import dev.precedent.model.code.Tree;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/// [Syntax] by tree-sitter. It follows scopes and imports, and knows a value's type only where it is written down.
/// Parsed files are kept for the next question, and each belongs to one thread at a time.
public final class TreeSitterSyntax implements Syntax {
    private static final int CHARACTERS_OUTLINED = 3_000_000;
    private static final int SNIPPETS_KEPT = 500;

    private final Memo<Outline> outlines = new Memo<>(CHARACTERS_OUTLINED, (key, _) -> key.length());
    private final Memo<Snippet> snippets = new Memo<>(SNIPPETS_KEPT);
    private final Parser parser;

    /// Loads nothing yet. The native libraries will be temporary files.
    public TreeSitterSyntax() {
        parser = new Parser(null);
    }

    /// Loads nothing yet.
    ///
    /// @param cache the folder under which the native libraries are unpacked
    public TreeSitterSyntax(Path cache) {
        parser = new Parser(cache.resolve("tree-sitter"));
    }

    @Override
    public List<List<String>> languages() {
        return Grammar.languages();
    }

    @Override
    public Optional<Tree> tree(String path, String text) {
        return Grammar.of(path).map(grammar -> Trees.of(parser.parse(path, text, grammar)));
    }

    @Override
    public Optional<Snippet> snippet(String path, String code) {
        return Grammar.of(path)
                .map(grammar -> snippets.of(
                        grammar + "\0" + code,
                        _ -> Snippets.of(
                                code, grammar.family(), whole -> Trees.of(parser.parse(path, whole, grammar)))));
    }

    @Override
    public synchronized Outline outline(String path, String text) {
        return outlines.of(
                path + "\0" + text,
                _ -> parser.parse(path, text).map(Outlines::of).orElse(Outline.NONE));
    }

    @Override
    public synchronized List<Occurrence> uses(CodeBase code, Symbol symbol) {
        return SymbolPlace.lines(Target.find(new ParsedProject(code, parser), symbol).hits().stream()
                .filter(SymbolPlace::isUse));
    }

    @Override
    public synchronized Rewrite rename(CodeBase code, Symbol symbol, String to) {
        return Renaming.of(Target.find(new ParsedProject(code, parser), symbol), to);
    }

    @Override
    public synchronized Rewrite move(CodeBase code, String from, String to) {
        return FileMove.of(new ParsedProject(code, parser), from, to);
    }

    @Override
    public synchronized Rewrite move(CodeBase code, Symbol symbol, String to) {
        return SymbolMove.of(Target.find(new ParsedProject(code, parser), symbol), to);
    }

    @Override
    public synchronized Rewrite remove(CodeBase code, Symbol symbol) {
        return Removal.of(new ParsedProject(code, parser), symbol);
    }

    @Override
    public synchronized List<Dangling> dangling(CodeBase before, CodeBase after, List<String> changed) {
        return leftovers(before, after, changed).map(Leftovers.Gone::byLines).toList();
    }

    @Override
    public synchronized Map<String, String> withoutDangling(CodeBase before, CodeBase after, List<String> changed) {
        return UseRemoval.of(parser, leftovers(before, after, changed).flatMap(gone -> gone.uses().stream()));
    }

    private Stream<Leftovers.Gone> leftovers(CodeBase before, CodeBase after, List<String> changed) {
        return new Leftovers(new ParsedProject(before, parser), new ParsedProject(after, parser)).of(changed).stream();
    }
}
