/// The frame of the window: opening a project, the bars, the palette and the toasts.
@NullMarked
package dev.precedent.ui.shell;

import org.jspecify.annotations.NullMarked;
