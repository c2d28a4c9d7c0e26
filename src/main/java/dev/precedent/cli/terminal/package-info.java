/// Standard input and output: colour, layout, redrawing, and keeping control characters off the screen.
@NullMarked
package dev.precedent.cli.terminal;

import org.jspecify.annotations.NullMarked;
