/// The vocabulary that every other package shares: immutable records, typed ids and pure folds.
@NullMarked
package dev.precedent.model;

import org.jspecify.annotations.NullMarked;
