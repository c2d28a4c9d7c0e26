/// A run: its header, the events that it records, and the fold from those to what people see.
@NullMarked
package dev.precedent.model.run;

import org.jspecify.annotations.NullMarked;
