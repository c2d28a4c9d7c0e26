/// Judges the changes in a checkout, with no service running.
@NullMarked
package dev.precedent.engine.check;

import org.jspecify.annotations.NullMarked;
