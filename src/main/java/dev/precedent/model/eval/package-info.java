/// Suites, trials, and the statistics that compare them.
@NullMarked
package dev.precedent.model.eval;

import org.jspecify.annotations.NullMarked;
