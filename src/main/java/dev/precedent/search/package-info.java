/// Words and meaning, computed in this process: Lucene's text analysis and a small embedding model.
@NullMarked
package dev.precedent.search;

import org.jspecify.annotations.NullMarked;
