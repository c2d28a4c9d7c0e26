/// Work that nothing waits on.
@NullMarked
package dev.precedent.engine.chore;

import org.jspecify.annotations.NullMarked;
