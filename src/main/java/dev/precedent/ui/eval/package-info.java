@NullMarked
package dev.precedent.ui.eval;

import org.jspecify.annotations.NullMarked;

/// The Eval page.
