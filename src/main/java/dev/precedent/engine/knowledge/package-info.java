/// The use cases that write knowledge: recording, verdicts, curation, patterns and the review queue.
@NullMarked
package dev.precedent.engine.knowledge;

import org.jspecify.annotations.NullMarked;
