/// Suites and results as files.
@NullMarked
package dev.precedent.formats.eval;

import org.jspecify.annotations.NullMarked;
