/// The project's knowledge in memory, and the two things that search it: recall and the router.
@NullMarked
package dev.precedent.engine.recall;

import org.jspecify.annotations.NullMarked;
