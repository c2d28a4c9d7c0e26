/// What a page of the window is, and what it is given.
@NullMarked
package dev.precedent.ui.page;

import org.jspecify.annotations.NullMarked;
