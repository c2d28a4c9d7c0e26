/// The files of `import` and `export`: JSON Lines, decision records and the golden block of an `AGENTS.md`.
@NullMarked
package dev.precedent.formats.transfer;

import org.jspecify.annotations.NullMarked;
