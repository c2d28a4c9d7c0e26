/// The rules file that a repository commits, and the copies of it that the home keeps.
@NullMarked
package dev.precedent.formats.shared;

import org.jspecify.annotations.NullMarked;
