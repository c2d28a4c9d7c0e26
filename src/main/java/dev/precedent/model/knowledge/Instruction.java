package dev.precedent.model.knowledge;

import dev.precedent.model.docs.LineRange;

/// One thing that a rules file or a style guide tells its reader.
///
/// @param statement its words as what is chosen, under its heading or lead-in as the question
public record Instruction(LineRange lines, Statement statement) {}
