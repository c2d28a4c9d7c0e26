@NullMarked
package dev.precedent.engine.knowledge.review;

import org.jspecify.annotations.NullMarked;

/// The queue of things that only a person can settle.
