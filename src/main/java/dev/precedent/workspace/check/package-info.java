/// Runs a project's checks, and leaves none of their processes behind.
@NullMarked
package dev.precedent.workspace.check;

import org.jspecify.annotations.NullMarked;
