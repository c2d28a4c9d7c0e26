/// Editors' hook settings, and what hooks keep under the home.
@NullMarked
package dev.precedent.formats.hooks;

import org.jspecify.annotations.NullMarked;
