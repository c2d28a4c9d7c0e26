/// What runs decided, and how it turned out.
@NullMarked
package dev.precedent.engine.knowledge.outcome;

import org.jspecify.annotations.NullMarked;
