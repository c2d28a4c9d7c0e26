/// The Decisions page's state and validation, with no controls.
@NullMarked
package dev.precedent.ui.decisions.model;

import org.jspecify.annotations.NullMarked;
