/// The window's plumbing, with no controls: threads, calls to the use cases, commands, toasts and preferences.
@NullMarked
package dev.precedent.ui.base;

import org.jspecify.annotations.NullMarked;
