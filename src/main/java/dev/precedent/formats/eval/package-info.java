@NullMarked
package dev.precedent.formats.eval;

import org.jspecify.annotations.NullMarked;

/// Suites and results as files.
