/// Chooses what an agent is sent of its required docs and rules files, and writes the receipts.
@NullMarked
package dev.precedent.engine.docs;

import org.jspecify.annotations.NullMarked;
