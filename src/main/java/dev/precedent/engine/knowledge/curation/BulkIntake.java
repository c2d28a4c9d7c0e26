package dev.precedent.engine.knowledge.curation;

import dev.precedent.engine.api.Decisions;
import dev.precedent.engine.api.Verdicts;
import dev.precedent.engine.knowledge.Amendment;
import dev.precedent.engine.knowledge.Books;
import dev.precedent.engine.knowledge.Intake;
import dev.precedent.engine.knowledge.Questions;
import dev.precedent.engine.knowledge.Staff;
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

    private final Books books;
    private final Staff staff;

    public BulkIntake(Books books, Staff staff) {
        this.books = books;
        this.staff = staff;
    }

    @Override
    public List<Decision> all() {
        return books.shelves().decisions().list(Decisions.Filter.ALL, 0, Integer.MAX_VALUE);
    }

    @Override
    public void add(List<Draft> drafts, Progress progress) {
        inBatches(drafts, "Adding decisions", progress, batch -> {
            List<Verdicts.Move> added = books.addMissing(embedded(batch));
            List<ReviewItem> proposals = added.stream()
                    .flatMap(move -> Questions.proposal(books.project(), move.after(), books.now()).stream())
                    .toList();
            if (!proposals.isEmpty()) {
                books.amendWithoutComparing(amendment -> amendment.ask(proposals));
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
                batch -> books.amendWithoutComparing(amendment -> {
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
        return books.shelves().decisions().history(books.require(id).decisionId());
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
        books.compare(moves);
    }

    private List<Embedded> embedded(List<Draft> batch) {
        List<Embedding> embeddings = batch.parallelStream()
                .map(draft -> books.embed(draft.statement()))
                .toList();
        return IntStream.range(0, batch.size())
                .mapToObj(at -> routed(batch.get(at), embeddings.get(at)))
                .toList();
    }

    private Embedded routed(Draft draft, Embedding embedding) {
        Staff.Assignment assignment = draft.agent() == null
                ? staff.routed(
                        draft.statement(), embedding, draft.curation().scope().specimens())
                : staff.named(draft.agent());
        return new Embedded(
                books.draft(
                        draft.id(),
                        draft.statement(),
                        draft.source(),
                        assignment,
                        draft.curation(),
                        Books.Grounds.NONE),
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
