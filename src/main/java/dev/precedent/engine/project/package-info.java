@NullMarked
package dev.precedent.engine.project;

import org.jspecify.annotations.NullMarked;

/// Tells which project a checkout belongs to.
