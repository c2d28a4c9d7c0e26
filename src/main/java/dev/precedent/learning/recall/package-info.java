/// Finding what bears on a text, by words and by meaning, and ranking it by evidence.
@NullMarked
package dev.precedent.learning.recall;

import org.jspecify.annotations.NullMarked;
