@NullMarked
package dev.precedent.formats.docs;

import org.jspecify.annotations.NullMarked;

/// Finds required docs in the repository and splits them at their headings or declarations.
