/// The use cases. Every front door calls these and nothing else of the engine, so no rule is written twice.
///
/// Every call may block, fails with a [dev.precedent.model.PrecedentException] that is fit to show, and is cancelled by
/// interrupting its thread.
@NullMarked
package dev.precedent.engine.api;

import org.jspecify.annotations.NullMarked;
