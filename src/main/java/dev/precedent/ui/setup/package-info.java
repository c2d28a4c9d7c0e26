/// First-run set-up, and choosing a model.
@NullMarked
package dev.precedent.ui.setup;

import org.jspecify.annotations.NullMarked;
