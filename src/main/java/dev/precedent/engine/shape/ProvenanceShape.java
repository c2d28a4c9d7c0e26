package dev.precedent.engine.shape;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.precedent.engine.api.Decisions;
import dev.precedent.model.knowledge.Revision;
import dev.precedent.model.knowledge.Statement;
import dev.precedent.model.run.RunSummary;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// A decision's fields, with what lies behind it and what came of it.
///
/// @param run the run that made it, or that it corrects
/// @param precedents the decisions that it cites
/// @param usedIn the later runs that cited it, newest first
/// @param history newest first
/// @param verdicts the one that counts for each judged use, oldest first
public record ProvenanceShape(
        @JsonUnwrapped DecisionShape decision,
        @Nullable RunSummaryShape run,
        List<DecisionShape> precedents,
        List<RunSummaryShape> usedIn,
        List<DecisionShape> replaces,
        List<Edit> history,
        List<VerdictShape> verdicts) {

    /// One change to the decision, with what it said before.
    public record Edit(Instant at, String author, String action, String question, String chosen, String reasoning) {
        static Edit of(Revision revision) {
            Statement before = revision.statement();
            return new Edit(
                    revision.at(),
                    revision.author(),
                    revision.action(),
                    before.question(),
                    before.chosen(),
                    before.reasoning());
        }
    }

    public static ProvenanceShape of(Decisions.Provenance provenance) {
        RunSummary run = provenance.run();
        return new ProvenanceShape(
                DecisionShape.of(provenance.decision()),
                run == null ? null : RunSummaryShape.of(run),
                DecisionShape.listOf(provenance.cites()),
                provenance.usedIn().stream().map(RunSummaryShape::of).toList(),
                DecisionShape.listOf(provenance.replaces()),
                provenance.history().stream().map(Edit::of).toList(),
                provenance.verdicts().stream().map(VerdictShape::of).toList());
    }
}
