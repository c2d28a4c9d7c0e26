/// What the window knows of a project. It is written by the change stream alone, and read on the FX thread.
@NullMarked
package dev.precedent.ui.state;

import org.jspecify.annotations.NullMarked;
