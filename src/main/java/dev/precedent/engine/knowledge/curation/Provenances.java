package dev.precedent.engine.knowledge.curation;

import dev.precedent.engine.api.Decisions;
import dev.precedent.engine.knowledge.KnowledgeBase;
import dev.precedent.engine.port.DecisionStore;
import dev.precedent.engine.port.RunStore;
import dev.precedent.model.DecisionId;
import dev.precedent.model.RunId;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Subject;
import dev.precedent.model.knowledge.Use;
import dev.precedent.model.run.RunSummary;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/// Traces a decision back to where it came from, and on to where it was used.
final class Provenances {
    private static final int MOST_RUNS = 100;

    private final KnowledgeBase knowledge;
    private final RunStore runs;

    Provenances(KnowledgeBase knowledge, RunStore runs) {
        this.knowledge = knowledge;
        this.runs = runs;
    }

    Decisions.Provenance of(DecisionId id) {
        Decision decision = knowledge.require(id);
        DecisionStore decisions = knowledge.stores().decisions();
        List<Use> uses = knowledge.stores().evidence().usesOf(List.of(id));
        Optional<RunSummary> origin = madeIn(decision).or(() -> corrected(uses));
        List<DecisionId> cites = decision.origin().cites();
        return new Decisions.Provenance(
                decision,
                origin.orElse(null),
                decisions.find(cites).stream()
                        .sorted(Comparator.comparingInt(cited -> cites.indexOf(cited.decisionId())))
                        .toList(),
                uses.stream()
                        .filter(use -> use.isTrial() && use.occasion().kind() == Subject.Kind.RUN)
                        .sorted(Comparator.comparing(Use::at).reversed())
                        .map(use -> new RunId(use.occasion().id()))
                        .distinct()
                        .filter(run ->
                                origin.filter(made -> made.runId().equals(run)).isEmpty())
                        .limit(MOST_RUNS)
                        .flatMap(run -> runs.find(run).stream())
                        .toList(),
                decisions.supersededBy(id),
                decisions.history(id),
                knowledge.verdictsOnUses(List.of(id)));
    }

    /// The run that its source names, which for a note on a run is the run that it corrects.
    private Optional<RunSummary> madeIn(Decision decision) {
        return Optional.ofNullable(decision.origin().source().ref()).flatMap(ref -> runs.find(new RunId(ref)));
    }

    /// For a note on a decision, the run that made that decision.
    private Optional<RunSummary> corrected(List<Use> uses) {
        List<DecisionId> failed = uses.stream()
                .filter(use -> use.role() == Use.Role.CORRECTS && use.occasion().kind() == Subject.Kind.DECISION)
                .map(use -> new DecisionId(use.occasion().id()))
                .toList();
        return knowledge.stores().decisions().find(failed).stream()
                .flatMap(decision -> madeIn(decision).stream())
                .findFirst();
    }
}
