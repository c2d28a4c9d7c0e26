/// Holds an editor's agent to the rules through its hooks, and records its turns as runs.
@NullMarked
package dev.precedent.engine.turn;

import org.jspecify.annotations.NullMarked;
