/// The state of the programs and the model that Precedent needs.
@NullMarked
package dev.precedent.model.setup;

import org.jspecify.annotations.NullMarked;
