@NullMarked
package dev.precedent.ui.setup;

import org.jspecify.annotations.NullMarked;

/// First-run set-up, and choosing a model.
