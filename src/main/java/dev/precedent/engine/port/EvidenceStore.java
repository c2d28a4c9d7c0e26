package dev.precedent.engine.port;

import dev.precedent.model.DecisionId;
import dev.precedent.model.knowledge.Judge;
import dev.precedent.model.knowledge.Outcome;
import dev.precedent.model.knowledge.Subject;
import dev.precedent.model.knowledge.Use;
import java.util.Collection;
import java.util.List;
import java.util.Set;

/// Uses and verdicts. They are not held to one project, because a widened decision is tried in many.
public interface EvidenceStore {
    List<Use> usesOf(Collection<DecisionId> decisions);

    /// The uses that a verdict on the subject reaches: those on that occasion, and those through that decision.
    List<Use> usesUnder(Subject subject);

    /// Those in which they caught or corrected something.
    List<Use> catchesAndCorrections(Collection<DecisionId> decisions);

    /// Those of the decisions that have an example from a change which the developer applied.
    Set<DecisionId> withAppliedExamples(Collection<DecisionId> decisions);

    /// Each replaces the one with the same decision, occasion, agent and role.
    void save(Collection<Use> uses);

    void remove(Collection<Use> uses);

    List<Outcome> outcomesOn(Collection<Subject> subjects);

    /// Replaces the judge's earlier verdict on the subject.
    void saveOutcome(Outcome outcome);

    void removeOutcome(Subject subject, Judge judge);
}
