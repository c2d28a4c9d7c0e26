/// The life of a run in its process: queued, leased, recorded, cancelled, applied.
@NullMarked
package dev.precedent.engine.run;

import org.jspecify.annotations.NullMarked;
