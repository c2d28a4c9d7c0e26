/// The window. [dev.precedent.ui.Window] opens it; each feature has a package below.
@NullMarked
package dev.precedent.ui;

import org.jspecify.annotations.NullMarked;
