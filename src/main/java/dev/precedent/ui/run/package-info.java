/// The Runs page: the list, the task box, the timeline and its replay.
@NullMarked
package dev.precedent.ui.run;

import org.jspecify.annotations.NullMarked;
