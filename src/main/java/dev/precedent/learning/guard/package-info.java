/// Guards: enforcing them on a change, and drawing them from a rejected and an accepted one.
@NullMarked
package dev.precedent.learning.guard;

import org.jspecify.annotations.NullMarked;
