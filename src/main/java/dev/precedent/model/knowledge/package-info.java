/// Decisions, the verdicts on them, and what follows from both.
@NullMarked
package dev.precedent.model.knowledge;

import org.jspecify.annotations.NullMarked;
