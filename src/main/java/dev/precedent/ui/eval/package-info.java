/// The Eval page.
@NullMarked
package dev.precedent.ui.eval;

import org.jspecify.annotations.NullMarked;
