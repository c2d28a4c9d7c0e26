package dev.precedent.model.eval;

import dev.precedent.model.knowledge.Guard;
import java.util.List;
import java.util.Map;

/// Something that must hold after a change, and that no agent sees.
public sealed interface HiddenCheck {
    /// A file has, or lacks, a match of an RE2 pattern.
    record Content(String path, String pattern, boolean wanted) implements HiddenCheck {}

    /// A command ends with status 0.
    ///
    /// @param files written for this command alone
    record Command(String line, Map<String, String> files) implements HiddenCheck {}

    /// One of the project's own checks passes. Unless the project's trusted settings list it, it is not run.
    record OwnCheck(String line) implements HiddenCheck {}

    /// There is a change, and it touches at least these files.
    record Touches(List<String> paths) implements HiddenCheck {}

    /// The change does not break a guard.
    record Guarded(Guard guard) implements HiddenCheck {}

    /// The change does not add all of the lines for which an earlier one was turned down.
    record Unlike(List<String> lines) implements HiddenCheck {}
}
