package dev.precedent.model.live;

import dev.precedent.model.ProjectId;
import java.time.Instant;

/// Something that an editor or a script did that leaves no run or decision behind, such as asking for a brief.
///
/// @param client its own name for itself
/// @param action the tool that it called
public record Activity(String activityId, ProjectId project, String client, String action, String detail, Instant at) {}
