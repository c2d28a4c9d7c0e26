package dev.precedent.syntax;

/// The languages whose files can refer to each other's declarations.
enum Family {
    SCRIPT,
    PYTHON,
    JAVA,
    GO,
    RUST,
    STYLE,
    PAGE,
    DATA
}
