/// What is said to the model and how its replies are read. Pure: no I/O, threads or clock.
@NullMarked
package dev.precedent.prompt;

import org.jspecify.annotations.NullMarked;
