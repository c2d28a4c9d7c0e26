/// Ranks a repository's files by how much they bear on a text.
@NullMarked
package dev.precedent.workspace.find;

import org.jspecify.annotations.NullMarked;
