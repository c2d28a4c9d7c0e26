/// Brings programs and files into the per-user cache. Every step can be cancelled, and repeated after a crash.
@NullMarked
package dev.precedent.services.install;

import org.jspecify.annotations.NullMarked;
