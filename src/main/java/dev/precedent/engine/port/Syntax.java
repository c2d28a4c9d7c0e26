package dev.precedent.engine.port;

import dev.precedent.model.code.Dangling;
import dev.precedent.model.code.Occurrence;
import dev.precedent.model.code.Outline;
import dev.precedent.model.code.Parsers;
import dev.precedent.model.code.Rewrite;
import dev.precedent.model.code.Symbol;
import java.util.List;
import java.util.Map;

/// Reads code as code. It writes nothing, and is safe for many threads.
///
/// A rewrite that cannot be made throws [Worktree.Refused], with a reason that a model can act on.
public interface Syntax extends Parsers {
    /// [Outline#NONE] for a kind of file that has no grammar.
    Outline outline(String path, String text);

    /// The lines of code that refer to a symbol, apart from its declaration.
    List<Occurrence> uses(CodeBase code, Symbol symbol);

    /// Renames a symbol in its declaration and wherever it is used.
    Rewrite rename(CodeBase code, Symbol symbol, String to);

    /// Moves a file, and corrects the imports of it and in it.
    Rewrite move(CodeBase code, String from, String to);

    /// Moves a top-level declaration to the end of another file, which may be new, with the imports that it needs,
    /// and corrects the imports of it.
    Rewrite move(CodeBase code, Symbol symbol, String to);

    /// Takes a declaration out of its file. Its uses stay.
    Rewrite remove(CodeBase code, Symbol symbol);

    /// The declarations and files that a change took away and that are still referred to.
    ///
    /// @param changed every path that differs between the two
    List<Dangling> dangling(CodeBase before, CodeBase after, List<String> changed);

    /// The text of each file without those references, by its path. A file is left out unless all of its references
    /// can go with nothing else: an import, a call that is a statement, an entry of a list or a table.
    Map<String, String> withoutDangling(CodeBase before, CodeBase after, List<String> changed);
}
