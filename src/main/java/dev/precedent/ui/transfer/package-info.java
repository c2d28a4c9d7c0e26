/// Importing and exporting decisions, and backing everything up.
@NullMarked
package dev.precedent.ui.transfer;

import org.jspecify.annotations.NullMarked;
