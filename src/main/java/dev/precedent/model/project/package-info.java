/// A repository, its settings and its agents.
@NullMarked
package dev.precedent.model.project;

import org.jspecify.annotations.NullMarked;
