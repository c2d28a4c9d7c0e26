package dev.precedent.engine.knowledge.curation;

import dev.precedent.engine.api.Decisions;
import dev.precedent.engine.api.Verdicts;
import dev.precedent.engine.knowledge.AgentRouting;
import dev.precedent.engine.knowledge.Amendment;
import dev.precedent.engine.knowledge.Intake;
import dev.precedent.engine.knowledge.KnowledgeBase;
import dev.precedent.engine.knowledge.Questions;
import dev.precedent.model.DecisionId;
import dev.precedent.model.Progress;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Embedded;
import dev.precedent.model.knowledge.Embedding;
import dev.precedent.model.knowledge.ReviewItem;
import dev.precedent.model.knowledge.Revision;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;

/// Takes imports in, a batch to each write, so that one cut short keeps what it had done.
public final class BulkIntake implements Intake {
    private static final int BATCH = 100;

    private final KnowledgeBase knowledge;
    private final AgentRouting routing;

    public BulkIntake(KnowledgeBase knowledge, AgentRouting routing) {
        this.knowledge = knowledge;
        this.routing = routing;
    }

    @Override
    public List<Decision> all() {
        return knowledge.stores().decisions().list(Decisions.Filter.ALL, 0, Integer.MAX_VALUE);
    }

    @Override
    public void add(List<Draft> drafts, Progress progress) {
        inBatches(drafts, "Adding decisions", progress, batch -> {
            List<Verdicts.Move> added = knowledge.addMissing(embedded(batch));
            List<ReviewItem> proposals = added.stream()
                    .flatMap(move -> Questions.proposal(knowledge.project(), move.after(), knowledge.now()).stream())
                    .toList();
            if (!proposals.isEmpty()) {
                knowledge.amendWithoutComparing(amendment -> amendment.ask(proposals));
            }
            return added;
        });
    }

    @Override
    public void revise(List<Revising> changes, Progress progress) {
        inBatches(
                changes,
                "Updating decisions",
                progress,
                batch -> knowledge
                        .amendWithoutComparing(amendment -> {
                            List<Decision> earlier = amendment.find(
                                    batch.stream().map(Revising::id).toList());
                            batch.forEach(revising -> amendment.change(
                                    revising.id(),
                                    revising.action(),
                                    before -> withoutCycle(
                                            amendment, before, revising.change().apply(before))));
                            earlier.forEach(old -> Succession.afterImport(amendment, old));
                        })
                        .moves());
    }

    @Override
    public List<Revision> history(DecisionId id) {
        return knowledge.stores().decisions().history(knowledge.require(id).decisionId());
    }

    private <T> void inBatches(
            List<T> items, String step, Progress progress, Function<List<T>, List<Verdicts.Move>> write) {
        var moves = new ArrayList<Verdicts.Move>();
        int done = 0;
        if (!items.isEmpty()) {
            progress.report(step, 0, items.size());
        }
        for (List<T> batch : items.stream().gather(Gatherers.windowFixed(BATCH)).toList()) {
            moves.addAll(write.apply(batch));
            done += batch.size();
            progress.report(step, done, items.size());
        }
        knowledge.compare(moves);
    }

    private List<Embedded> embedded(List<Draft> batch) {
        List<Embedding> embeddings = batch.parallelStream()
                .map(draft -> knowledge.embed(draft.statement()))
                .toList();
        return IntStream.range(0, batch.size())
                .mapToObj(at -> routed(batch.get(at), embeddings.get(at)))
                .toList();
    }

    private Embedded routed(Draft draft, Embedding embedding) {
        AgentRouting.Assignment assignment = draft.agent() == null
                ? routing.routed(
                        draft.statement(), embedding, draft.curation().scope().specimens())
                : routing.named(draft.agent());
        return new Embedded(
                knowledge.draft(
                        draft.id(),
                        draft.statement(),
                        draft.source(),
                        assignment,
                        draft.curation(),
                        KnowledgeBase.Grounds.NONE),
                embedding);
    }

    private static Decision withoutCycle(Amendment amendment, Decision before, Decision after) {
        DecisionId earlier = before.curation().supersededBy();
        DecisionId next = after.curation().supersededBy();
        var passed = new HashSet<>(List.of(after.decisionId()));
        while (next != null && !next.equals(earlier)) {
            if (!passed.add(next)) {
                return after.with(after.curation().withSupersededBy(earlier));
            }
            List<Decision> successor = amendment.find(List.of(next));
            next = successor.isEmpty() ? null : successor.getFirst().curation().supersededBy();
        }
        return after;
    }
}
