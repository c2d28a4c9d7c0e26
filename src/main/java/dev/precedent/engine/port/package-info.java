/// What the engine needs from the world. Each adapter package implements some of these.
@NullMarked
package dev.precedent.engine.port;

import org.jspecify.annotations.NullMarked;
