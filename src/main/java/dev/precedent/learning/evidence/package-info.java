/// From uses and verdicts to confidence, credit and examples.
@NullMarked
package dev.precedent.learning.evidence;

import org.jspecify.annotations.NullMarked;
