package dev.precedent.engine.api;

import dev.precedent.model.diff.LineSelection;
import dev.precedent.model.knowledge.Judgement;
import java.util.List;

/// Holds the developer's files to the guards, whoever changed them. It needs no model and no database.
public interface Checker {
    /// Tries every guard on the selected lines.
    Checked check(LineSelection selection, Mode mode);

    /// Who asks, and for what.
    enum Mode {
        REPORT,
        /// The guards' rewrites are made first.
        FIX,
        /// A `precedent-allow` that the change adds does not count, since the agent may have written it.
        FOR_AN_AGENT;

        public static Mode fixing(boolean fix) {
            return fix ? FIX : REPORT;
        }
    }

    /// What a check found. The lines' secrets are masked.
    ///
    /// @param fixed what the rewrites mended
    /// @param warnings what was left undone, and why
    record Checked(Judgement judgement, List<Judgement.Breach> fixed, List<String> warnings) {}
}
