package dev.precedent.model.code;

import dev.precedent.model.docs.LineRange;
import java.util.List;

/// Something that a file names: a function, a type, a variable, a style rule or property, a key.
///
/// @param name as the code spells it: `total`, `.card:hover`, `$radius`, `port`
/// @param lines with its decorators, its `export` and the comment directly above it
/// @param signature its head on one line, without the body: `def total(items, tax=0)`
/// @param hollow whether it has a body that does nothing: empty, or only comments, a docstring, `pass` or `...`.
///     Of an import, whether it binds no name.
/// @param members those declared directly inside it. A top-level function has those of an object it returns.
public record Declaration(
        Kind kind,
        String name,
        LineRange lines,
        String signature,
        boolean hollow,
        Returns returns,
        List<Declaration> members) {

    /// What the statements of a function give back.
    public enum Returns {
        A_VALUE,
        NOTHING,
        /// It is no function, or its body is an expression, whose value may or may not be wanted.
        UNKNOWN
    }

    /// What it declares.
    public enum Kind {
        /// A name that an import binds. Where it binds none, as with `@import 'x'`, the name is what is imported.
        IMPORT,
        FUNCTION,
        TYPE,
        VARIABLE,
        /// A style rule, or an element of a page.
        BLOCK,
        /// A key of JSON or YAML, or a property of a style rule.
        KEY
    }
}
