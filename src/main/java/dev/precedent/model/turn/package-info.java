/// The work of an editor's own agent, as its hooks report it.
@NullMarked
package dev.precedent.model.turn;

import org.jspecify.annotations.NullMarked;
