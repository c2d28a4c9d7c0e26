/// Draws a diff, with colours, marks and notes on its lines.
@NullMarked
package dev.precedent.ui.diff;

import org.jspecify.annotations.NullMarked;
