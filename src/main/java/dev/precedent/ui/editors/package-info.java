/// The Editors page: how other tools reach this project, and what they have asked of it.
@NullMarked
package dev.precedent.ui.editors;

import org.jspecify.annotations.NullMarked;
