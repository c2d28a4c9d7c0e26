package dev.precedent.model.eval;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/// One task, what was taught before it, and how to tell whether it was done as taught.
///
/// @param fingerprint changes with anything that the case is made of
/// @param checks the visible checks, which are the project's own
public record Case(
        String id,
        String fingerprint,
        Labels labels,
        Sources sources,
        String task,
        List<String> checks,
        List<HiddenCheck> hidden,
        List<Teaching> taught,
        Key key) {
    /// Where the report counts it.
    public record Labels(String domain, String kind, boolean heldOut) {}

    /// What the case's author knows of the answer. Whatever they left out is empty.
    ///
    /// @param lesson a phrase of the rule
    /// @param superseded a phrase that only the outdated rule has
    /// @param mistake a pattern that added lines match when they repeat the corrected mistake
    /// @param rule the rule in full
    /// @param obvious files that pass the visible checks and fail the hidden ones
    /// @param right files that pass both
    public record Key(
            String lesson,
            String superseded,
            String mistake,
            String rule,
            Map<String, String> obvious,
            Map<String, String> right) {}

    /// Every command that trying it runs.
    public List<String> commands() {
        Stream<String> hiddenOnes = hidden.stream().flatMap(check -> switch (check) {
            case HiddenCheck.Command command -> Stream.of(command.line());
            case HiddenCheck.OwnCheck(String line) -> Stream.of(line);
            default -> Stream.empty();
        });
        return Stream.concat(checks.stream(), hiddenOnes).distinct().toList();
    }
}
