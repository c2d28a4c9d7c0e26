/// A project's `precedent.yaml` and agent files, and the proposal that `init` makes for a repository.
@NullMarked
package dev.precedent.formats.project;

import org.jspecify.annotations.NullMarked;
