/// Suites and results as files.
@NullMarked
package dev.precedent.eval.suite;

import org.jspecify.annotations.NullMarked;
