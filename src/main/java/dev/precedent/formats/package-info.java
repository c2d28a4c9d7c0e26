/// Reads and writes the text formats that repositories keep their knowledge in.
@NullMarked
package dev.precedent.formats;

import org.jspecify.annotations.NullMarked;
