@NullMarked
package dev.precedent.model.code;

import org.jspecify.annotations.NullMarked;

/// What a parser knows of source code.
