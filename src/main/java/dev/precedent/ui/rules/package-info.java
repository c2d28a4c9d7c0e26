/// What the project has been taught, and how that is holding.
@NullMarked
package dev.precedent.ui.rules;

import org.jspecify.annotations.NullMarked;
