package dev.precedent.model.eval;

import dev.precedent.model.Id;

/// All that trials must share to be compared.
///
/// @param build a fingerprint of Precedent's own code and prompts
public record Conditions(String suite, String model, int contextTokens, int seed, String build) {
    public String key() {
        return Id.derivedValue(suite, model, contextTokens + " " + seed, build);
    }
}
