/// All that one agent was given and did.
@NullMarked
package dev.precedent.ui.run.inspect;

import org.jspecify.annotations.NullMarked;
