package dev.precedent.ui.diff;

import dev.precedent.model.knowledge.Note;
import dev.precedent.ui.widget.Look;

/// Something that is shown under a line of a diff, with one thing to do about it.
public record Aside(Note.Line at, Look look, String text, String verb, Runnable action) {}
