package dev.precedent.engine.knowledge.curation;

import dev.precedent.engine.api.Verdicts;
import dev.precedent.engine.knowledge.AgentRouting;
import dev.precedent.engine.knowledge.KnowledgeBase;
import dev.precedent.engine.port.KnowledgeStore;
import dev.precedent.learning.evidence.TrackRecord;
import dev.precedent.model.Cancelled;
import dev.precedent.model.DecisionId;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Embedded;
import dev.precedent.model.knowledge.Embedding;
import dev.precedent.model.knowledge.Placement;
import dev.precedent.model.project.AgentDefinition;
import dev.precedent.model.project.Roster;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.stream.Gatherers;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/// Makes what other programs write into `decisions` knowledge like any other: embedded, routed and shown.
public final class Adoption implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Adoption.class);
    private static final int BATCH = 100;

    private final KnowledgeBase knowledge;
    private final AgentRouting routing;
    private final String embeddingModel;
    private final Semaphore wanted = new Semaphore(0);
    private final Thread worker = Thread.ofVirtual().name("adoption").unstarted(this::adoptOnRequest);

    public Adoption(KnowledgeBase knowledge, AgentRouting routing, String embeddingModel) {
        this.knowledge = knowledge;
        this.routing = routing;
        this.embeddingModel = embeddingModel;
    }

    /// Adopts what was written while Precedent was not running, and from then on whatever is requested.
    public void start() {
        adopt();
        worker.start();
    }

    /// Returns at once. Requests that pile up are served together.
    public void request() {
        wanted.release();
    }

    @Override
    public void close() {
        worker.interrupt();
    }

    private void adoptOnRequest() {
        try {
            while (true) {
                wanted.acquire();
                wanted.drainPermits();
                adopt();
            }
        } catch (InterruptedException | Cancelled _) {
            LOG.debug("Stopped adopting decisions");
        }
    }

    /// A broken agent file must not keep the project from opening. The decisions wait for the next try.
    private void adopt() {
        try {
            Roster roster = routing.roster();
            List<Verdicts.Move> adopted = knowledge.adopt(embeddingModel, stray -> complete(stray, roster));
            List<DecisionId> known = adopted.stream()
                    .map(Verdicts.Move::after)
                    .filter(decision -> decision.version() > 1)
                    .map(Decision::decisionId)
                    .toList();
            known.stream()
                    .gather(Gatherers.windowFixed(BATCH))
                    .forEach(batch -> knowledge.amendWithoutComparing(amendment -> amendment.reconsider(batch)));
            knowledge.compare(adopted);
        } catch (PrecedentException e) {
            LOG.warn("Could not adopt the decisions that other programs wrote: {}", e.getMessage());
        }
    }

    private Embedded complete(KnowledgeStore.Stray stray, Roster roster) {
        Decision found = stray.decision();
        Placement place = found.placement();
        Embedding embedding = knowledge.embed(found.statement());
        // One that Precedent has stored before keeps its agent, which may be one that only a teammate's branch defines.
        AgentRouting.Assignment assignment = Optional.of(found.agent())
                .filter(_ -> stray.routed())
                .flatMap(agent -> found.version() > 0
                        ? Optional.of(agent)
                        : roster.find(agent).map(AgentDefinition::id))
                .map(agent -> new AgentRouting.Assignment(agent, place.routedBy()))
                .orElseGet(() -> routing.routed(
                        found.statement(), embedding, found.origin().files()));
        Decision adopted = found.with(
                        new Placement(place.project(), place.allProjects(), assignment.agent(), assignment.by()))
                .with(
                        found.version() > 0
                                ? found.evidence()
                                : TrackRecord.untried(found.origin().source()));
        return new Embedded(adopted.revised(knowledge.now()), embedding);
    }
}
