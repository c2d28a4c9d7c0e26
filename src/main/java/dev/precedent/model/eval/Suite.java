package dev.precedent.model.eval;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Cases, and what all their projects know beforehand.
///
/// @param background a JSON Lines file of decisions
/// @param trusted whether its commands need no consent: they ship with Precedent, or are the project's trusted checks
public record Suite(
        String name, String description, @Nullable Path background, List<Case> cases, boolean trusted) {
    /// The commands that a person must allow before these cases are run or validated.
    public List<String> needingConsent(CaseFilter filter) {
        return trusted
                ? List.of()
                : filter.from(this).stream()
                        .flatMap(each -> each.commands().stream())
                        .distinct()
                        .toList();
    }
}
