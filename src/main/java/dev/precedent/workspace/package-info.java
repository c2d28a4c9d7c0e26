/// The developer's repository and the runs' private copies of it, over the git command line.
@NullMarked
package dev.precedent.workspace;

import org.jspecify.annotations.NullMarked;
