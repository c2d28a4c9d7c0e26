package dev.precedent.engine.knowledge;

import dev.precedent.engine.api.Decisions;
import dev.precedent.engine.port.KnowledgeStore;
import dev.precedent.engine.recall.KnowledgeIndex;
import dev.precedent.learning.evidence.TrackRecord;
import dev.precedent.learning.recall.StatementVectors;
import dev.precedent.model.DecisionId;
import dev.precedent.model.RunId;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Embedded;
import dev.precedent.model.knowledge.Judge;
import dev.precedent.model.knowledge.Memories;
import dev.precedent.model.knowledge.Outcome;
import dev.precedent.model.knowledge.Placement;
import dev.precedent.model.knowledge.Revision;
import dev.precedent.model.knowledge.Subject;
import dev.precedent.model.knowledge.Use;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Gatherers;

/// Reads a project's knowledge as it once stood, and gives such knowledge to an empty project.
public record Archive(KnowledgeBase knowledge, KnowledgeIndex index) {
    private static final int BATCH = 500;

    /// The verdict of a person or an MCP client that counts for a run.
    public Optional<Outcome> verdictOn(RunId run) {
        return Outcome.strongest(knowledge.stores().evidence().outcomesOn(List.of(Subject.of(run))).stream()
                .filter(verdict -> verdict.judge() == Judge.PERSON || verdict.judge() == Judge.MCP));
    }

    /// Nothing that was recorded, edited, used or judged from that moment on is in it.
    public Memories before(Instant moment) {
        KnowledgeStore.Stores stores = knowledge.stores();
        List<Embedded> decisions = stores.decisions().list(Decisions.Filter.ALL, 0, Integer.MAX_VALUE).stream()
                .filter(decision -> decision.origin().createdAt().isBefore(moment))
                .flatMap(decision -> asItWas(decision, moment).stream())
                .toList();
        List<DecisionId> ids =
                decisions.stream().map(each -> each.decision().decisionId()).toList();
        List<Use> uses = stores.evidence().usesOf(ids).stream()
                .filter(use -> use.at().isBefore(moment))
                .toList();
        List<Outcome> outcomes = stores.evidence().outcomesOn(TrackRecord.subjects(ids, uses)).stream()
                .filter(outcome -> outcome.at().isBefore(moment))
                .toList();
        return new Memories(decisions, uses, outcomes);
    }

    /// Stores the facts, and derives their evidence and patterns as any verdict does.
    public void restore(Memories memories) {
        memories.decisions().stream()
                .map(each -> new Embedded(owned(each.decision()), each.embedding()))
                .gather(Gatherers.windowFixed(BATCH))
                .forEach(knowledge::addMissing);
        knowledge.amendWithoutComparing(amendment -> {
            memories.outcomes().forEach(amendment.stores().evidence()::saveOutcome);
            amendment.use(memories.uses());
            amendment.reconsider(memories.outcomes().stream()
                    .map(Outcome::subject)
                    .filter(subject -> subject.kind() == Subject.Kind.DECISION)
                    .map(subject -> new DecisionId(subject.id()))
                    .toList());
        });
    }

    private Optional<Embedded> asItWas(Decision now, Instant moment) {
        List<Revision> history = now.updatedAt().isBefore(moment)
                ? List.of()
                : knowledge.stores().decisions().history(now.decisionId());
        Decision then = history.stream()
                .filter(revision -> !revision.at().isBefore(moment))
                .min(Comparator.comparingLong(Revision::version))
                .map(first ->
                        now.with(first.statement()).with(first.placement()).with(first.curation()))
                .orElse(now)
                .with(TrackRecord.untried(now.origin().source()));
        if (then.placement().project() != null && !then.placement().showsIn(knowledge.project())) {
            return Optional.empty();
        }
        return Optional.of(new Embedded(
                then,
                index.embedding(now.decisionId())
                        .filter(_ -> StatementVectors.same(now.statement(), then.statement()))
                        .orElseGet(() -> knowledge.embed(then.statement()))));
    }

    private Decision owned(Decision decision) {
        return decision.with(new Placement(
                knowledge.project(),
                false,
                decision.agent(),
                decision.placement().routedBy()));
    }
}
