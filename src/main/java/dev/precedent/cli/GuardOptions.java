package dev.precedent.cli;

import dev.precedent.model.PrecedentException;
import dev.precedent.model.knowledge.Guard;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/// A guard as it is typed.
final class GuardOptions {
    @Option(names = "--files", paramLabel = "GLOB", description = "The files that it covers. Default: all.")
    String files = "**";

    @Option(names = "--forbid", paramLabel = "REGEX", description = "No added line may match this, in RE2 syntax.")
    @Nullable
    String forbidden;

    @Option(names = "--require", paramLabel = "REGEX", description = "Some added line of each file must match this.")
    @Nullable
    String required;

    @Option(names = "--remove", description = "Take the guard off.")
    boolean remove;

    /// Null to remove the guard.
    @Nullable
    Guard guard() {
        if (Collections.frequency(List.of(forbidden != null, required != null, remove), true) != 1) {
            throw PrecedentException.badInput("Give exactly one of --forbid, --require and --remove.");
        }
        if (forbidden != null) {
            return new Guard(files, Guard.Kind.FORBIDDEN, forbidden);
        }
        return required == null ? null : new Guard(files, Guard.Kind.REQUIRED, required);
    }
}
