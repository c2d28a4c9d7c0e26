/// Reads and rewrites source code with tree-sitter's grammars.
@NullMarked
package dev.precedent.syntax;

import org.jspecify.annotations.NullMarked;
