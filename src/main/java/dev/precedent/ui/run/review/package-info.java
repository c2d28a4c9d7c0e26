/// Judging a run: its change, its checks, and the verdicts.
@NullMarked
package dev.precedent.ui.run.review;

import org.jspecify.annotations.NullMarked;
