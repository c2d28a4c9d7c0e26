/// Controls that several pages share.
@NullMarked
package dev.precedent.ui.widget;

import org.jspecify.annotations.NullMarked;
