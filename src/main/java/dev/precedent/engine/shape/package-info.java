/// The JSON that scripts and editors read, the same at every front door.
///
/// A component's name is a field's name, and so a promise to later releases: add freely, rename nothing. These records
/// stand apart from the model's so that those stay free to change.
@NullMarked
package dev.precedent.engine.shape;

import org.jspecify.annotations.NullMarked;
