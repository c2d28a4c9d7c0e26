/// A project's settings in the window: `init`, and trusting its checks.
@NullMarked
package dev.precedent.ui.project;

import org.jspecify.annotations.NullMarked;
