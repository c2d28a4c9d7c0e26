/// Finds required docs in the repository and splits them at their headings or declarations.
@NullMarked
package dev.precedent.formats.docs;

import org.jspecify.annotations.NullMarked;
