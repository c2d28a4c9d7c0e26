package dev.precedent.model.eval;

import java.util.List;

/// Whether a case tells a right solution from the obvious one.
///
/// @param skipped why it could not be tried here, or an empty string
public record Validity(String caseId, List<String> problems, String skipped) {}
