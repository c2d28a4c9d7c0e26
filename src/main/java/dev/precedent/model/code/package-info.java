/// What a parser knows of source code.
@NullMarked
package dev.precedent.model.code;

import org.jspecify.annotations.NullMarked;
