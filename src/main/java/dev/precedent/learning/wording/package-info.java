/// What a rule's words ask for and rule out, and how two rules stand to each other.
@NullMarked
package dev.precedent.learning.wording;

import org.jspecify.annotations.NullMarked;
