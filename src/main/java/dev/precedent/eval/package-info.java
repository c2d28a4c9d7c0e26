/// Measuring what memory is worth: the same tasks, run with and without it. A client of the engine, which only `app`
/// imports.
@NullMarked
package dev.precedent.eval;

import org.jspecify.annotations.NullMarked;
