/// Gets a machine ready for a run: which model to take, where from, and what to say when a part is missing.
@NullMarked
package dev.precedent.engine.setup;

import org.jspecify.annotations.NullMarked;
