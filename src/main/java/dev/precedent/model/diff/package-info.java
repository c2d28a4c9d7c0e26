/// A change to files, read from git's unified format.
@NullMarked
package dev.precedent.model.diff;

import org.jspecify.annotations.NullMarked;
