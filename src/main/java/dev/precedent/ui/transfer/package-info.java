/// Importing and exporting decisions.
@NullMarked
package dev.precedent.ui.transfer;

import org.jspecify.annotations.NullMarked;
