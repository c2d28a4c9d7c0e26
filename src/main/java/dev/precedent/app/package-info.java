/// `main`, and the constructor wiring of everything else.
@NullMarked
package dev.precedent.app;

import org.jspecify.annotations.NullMarked;
