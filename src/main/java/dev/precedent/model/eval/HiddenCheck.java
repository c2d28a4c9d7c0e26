package dev.precedent.model.eval;

import java.util.Map;

/// Something that must hold after a change, and that no agent sees.
public sealed interface HiddenCheck {
    /// A file has, or lacks, a match of an RE2 pattern.
    record Content(String path, String pattern, boolean wanted) implements HiddenCheck {}

    /// A command ends with status 0.
    ///
    /// @param files written for this command alone
    record Command(String line, Map<String, String> files) implements HiddenCheck {}
}
