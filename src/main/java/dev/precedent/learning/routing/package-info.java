/// Choosing the expert for a text, from the agents' files and from where people have put decisions.
@NullMarked
package dev.precedent.learning.routing;

import org.jspecify.annotations.NullMarked;
