/// What is said to a language model and what it says back.
@NullMarked
package dev.precedent.model.chat;

import org.jspecify.annotations.NullMarked;
