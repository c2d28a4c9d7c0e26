/// Makes guards out of a remark and lines of code, by generalising their names and literals.
@NullMarked
package dev.precedent.learning.guard.drawing;

import org.jspecify.annotations.NullMarked;
