/// Recording decisions, by hand, in bulk or from other programs, and curating them.
@NullMarked
package dev.precedent.engine.knowledge.curation;

import org.jspecify.annotations.NullMarked;
