/// The rules files of other coding tools, scoped as those tools define them.
@NullMarked
package dev.precedent.formats.rules;

import org.jspecify.annotations.NullMarked;
