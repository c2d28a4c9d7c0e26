/// Required docs, the passages of them that agents were sent, and the proof.
@NullMarked
package dev.precedent.model.docs;

import org.jspecify.annotations.NullMarked;
