package dev.precedent.model.project;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/// How far a project's checks are kept from the rest of the machine: the `confine` key of its `precedent.yaml`.
///
/// @param network whether they share this machine's network
/// @param writable paths that they may change: absolute, or from `~` or from the checkout
/// @param variables names of environment variables that they get beside the usual ones
public record Confinement(boolean on, boolean network, List<String> writable, List<String> variables) {
    public static final Confinement STRICT = new Confinement(true, false, List.of(), List.of());
    public static final Confinement OFF = new Confinement(false, false, List.of(), List.of());

    /// What a person agrees to by trusting the checks.
    ///
    /// @param obstacle why this machine cannot confine anything, if it cannot
    public String describe(Optional<String> obstacle) {
        if (!on || obstacle.isPresent()) {
            return "They are not confined, because %s. They can reach all that you can: files, credentials and the network."
                    .formatted(on ? obstacle.orElseThrow() : ProjectConfig.FILE_NAME + " has `confine: false`");
        }
        var sentences = new ArrayList<String>();
        sentences.add("They are confined: %sthe usual credentials hidden, and writes kept to the worktree."
                .formatted(network ? "" : "no network, "));
        if (network) {
            sentences.add("They may use the network, and so can send out what they read.");
        }
        if (!writable.isEmpty()) {
            sentences.add("They may also change %s.".formatted(String.join(", ", writable)));
        }
        if (!variables.isEmpty()) {
            sentences.add("They also get your %s.".formatted(String.join(", ", variables)));
        }
        return String.join(" ", sentences);
    }
}
