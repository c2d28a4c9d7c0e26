/// The command line: reads the arguments, calls one use case, and prints its answer for a person or as JSON.
@NullMarked
package dev.precedent.cli;

import org.jspecify.annotations.NullMarked;
