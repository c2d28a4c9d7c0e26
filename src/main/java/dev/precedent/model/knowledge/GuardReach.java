package dev.precedent.model.knowledge;

import java.util.List;

/// What a guard flags among a rule's examples and in the repository as it stands.
///
/// @param existing how many places in the repository
/// @param samples the first few of them
/// @param missed the bad examples that it lets through
/// @param mistaken the good examples that it flags
public record GuardReach(
        Guard guard, int existing, List<GuardViolation> samples, List<String> missed, List<String> mistaken) {
    public boolean isSound() {
        return missed.isEmpty() && mistaken.isEmpty();
    }
}
