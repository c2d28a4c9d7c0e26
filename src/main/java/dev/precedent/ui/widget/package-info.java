@NullMarked
package dev.precedent.ui.widget;

import org.jspecify.annotations.NullMarked;

/// Controls that several pages share.
