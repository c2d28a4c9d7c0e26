/// The state of the Runs page, with no controls.
@NullMarked
package dev.precedent.ui.run.model;

import org.jspecify.annotations.NullMarked;
