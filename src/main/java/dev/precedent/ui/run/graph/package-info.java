/// A run as a graph of its agents.
@NullMarked
package dev.precedent.ui.run.graph;

import org.jspecify.annotations.NullMarked;
