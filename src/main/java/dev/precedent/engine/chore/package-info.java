@NullMarked
package dev.precedent.engine.chore;

import org.jspecify.annotations.NullMarked;

/// Work that nothing waits on.
