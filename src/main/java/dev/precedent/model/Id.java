package dev.precedent.model;

import java.util.UUID;

/// A typed identifier, stored and printed as its bare value.
public sealed interface Id permits AgentId, DecisionId, PatternId, ProjectId, ReviewId, RunId {
    /// How many characters the ids that Precedent makes have.
    int LENGTH = 20;

    String value();

    /// Enough of the id for a person to type back. Ids are random from their first character, so prefixes differ.
    default String abbreviated() {
        return value().substring(0, Math.min(8, value().length()));
    }

    static String randomValue() {
        return derivedValue(UUID.randomUUID().toString());
    }

    /// The same value for the same parts, which makes writing the same thing twice harmless.
    static String derivedValue(String... parts) {
        return Sha256.of(String.join("\0", parts)).substring(0, LENGTH);
    }
}
