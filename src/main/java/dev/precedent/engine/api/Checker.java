package dev.precedent.engine.api;

import dev.precedent.model.diff.LineSelection;
import dev.precedent.model.knowledge.Judgement;
import java.util.List;

/// Holds the developer's files to the guards, whoever changed them. It needs no model and no database.
public interface Checker {
    /// Tries every guard on the selected lines.
    ///
    /// @param fix whether to make the guards' rewrites first
    Checked check(LineSelection selection, boolean fix);

    /// What a check found. The lines' secrets are masked.
    ///
    /// @param fixed what the rewrites mended
    /// @param warnings what was left undone, and why
    record Checked(Judgement judgement, List<Judgement.Breach> fixed, List<String> warnings) {}
}
