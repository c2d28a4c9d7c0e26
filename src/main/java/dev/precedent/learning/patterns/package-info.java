/// Patterns: clusters of decisions that worked.
@NullMarked
package dev.precedent.learning.patterns;

import org.jspecify.annotations.NullMarked;
