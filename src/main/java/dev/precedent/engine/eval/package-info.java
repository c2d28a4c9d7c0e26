/// Measuring what memory is worth: the same tasks, run with and without it.
@NullMarked
package dev.precedent.engine.eval;

import org.jspecify.annotations.NullMarked;
