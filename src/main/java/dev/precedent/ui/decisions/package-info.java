/// The Decisions page: a table of all that is known, and every way to curate it.
@NullMarked
package dev.precedent.ui.decisions;

import org.jspecify.annotations.NullMarked;
