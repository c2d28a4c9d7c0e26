/// The use cases. A front door sees only these and their JSON shapes, so no rule is written twice.
///
/// Every call may block, fails with a [dev.precedent.model.PrecedentException] that is fit to show, and is cancelled by
/// interrupting its thread.
@NullMarked
package dev.precedent.engine.api;

import org.jspecify.annotations.NullMarked;
