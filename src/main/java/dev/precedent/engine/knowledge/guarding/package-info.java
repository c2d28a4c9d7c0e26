/// Makes, tries and narrows the guards of stored rules.
@NullMarked
package dev.precedent.engine.knowledge.guarding;

import org.jspecify.annotations.NullMarked;
