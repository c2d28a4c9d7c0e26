/// Brings decisions in from files and writes them out, without ever making one twice.
@NullMarked
package dev.precedent.engine.transfer;

import org.jspecify.annotations.NullMarked;
