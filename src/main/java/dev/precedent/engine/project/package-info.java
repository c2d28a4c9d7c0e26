/// Tells which project a checkout belongs to.
@NullMarked
package dev.precedent.engine.project;

import org.jspecify.annotations.NullMarked;
