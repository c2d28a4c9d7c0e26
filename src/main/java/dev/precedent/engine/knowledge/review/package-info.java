/// The queue of things that only a person can settle.
@NullMarked
package dev.precedent.engine.knowledge.review;

import org.jspecify.annotations.NullMarked;
