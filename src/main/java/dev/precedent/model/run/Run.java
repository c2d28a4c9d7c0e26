package dev.precedent.model.run;

import dev.precedent.model.knowledge.Decision;
import java.util.List;

/// All about one run.
///
/// @param decisions those that it made or followed, as they stand now, in spawn order
public record Run(RunSummary summary, Trace trace, List<Decision> decisions) {}
