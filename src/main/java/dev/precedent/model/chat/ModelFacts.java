package dev.precedent.model.chat;

/// What the server says of a model.
///
/// @param parameters how many it has, or 0 if the server does not say
/// @param contextTokens the most that a prompt and its reply may have together
public record ModelFacts(long parameters, int contextTokens, boolean callsTools) {
    /// Takes in every model that is sold as 7B.
    private static final long LARGE = 6_500_000_000L;

    /// A small model is distracted by what it does not need, and obeys a rule that does not fit.
    public boolean isLarge() {
        return parameters >= LARGE;
    }
}
