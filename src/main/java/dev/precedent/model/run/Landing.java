package dev.precedent.model.run;

import dev.precedent.model.RunId;
import java.util.List;

/// An Apply or an Undo, as the runs that it concerns.
///
/// @param along the earlier runs whose change comes and goes with this one's, since it follows them up
/// @param applied false for an Undo
public record Landing(RunId run, List<RunId> along, boolean applied) {}
