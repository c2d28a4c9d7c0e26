package dev.precedent.model.knowledge;

import dev.precedent.model.DecisionId;
import java.time.Instant;

/// One change that a person or an import made to a decision, with how the decision stood before it.
///
/// @param version the version that the change replaced
/// @param action what was done, in a few words: "edited", "promoted", "re-routed to api-agent"
public record Revision(
        DecisionId decisionId,
        long version,
        Instant at,
        String author,
        String action,
        Statement statement,
        Placement placement,
        Curation curation) {}
