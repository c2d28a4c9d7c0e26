/// The arithmetic of learning: ranking, routing, confidence and patterns. It has no I/O, threads or clock.
@NullMarked
package dev.precedent.learning;

import org.jspecify.annotations.NullMarked;
