package dev.precedent.model.run;

import dev.precedent.model.AgentId;
import dev.precedent.model.RunId;
import java.time.Instant;

/// An event in its place in a run.
///
/// @param sequence counts from 1 with no gaps, until the run is pruned
public record RecordedEvent(RunId runId, int sequence, Instant at, AgentId agent, RunEvent event) {}
