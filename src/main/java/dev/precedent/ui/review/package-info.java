/// The Review page: a queue of the things that only a person can settle.
@NullMarked
package dev.precedent.ui.review;

import org.jspecify.annotations.NullMarked;
