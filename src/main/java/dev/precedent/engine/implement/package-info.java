/// How a change is made: one workbench, and the two implementers that use it.
@NullMarked
package dev.precedent.engine.implement;

import org.jspecify.annotations.NullMarked;
