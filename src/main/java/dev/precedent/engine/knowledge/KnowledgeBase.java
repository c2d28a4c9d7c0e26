package dev.precedent.engine.knowledge;

import static java.util.Objects.requireNonNull;

import dev.precedent.engine.api.Verdicts;
import dev.precedent.engine.port.KnowledgeStore;
import dev.precedent.engine.recall.KnowledgeIndex;
import dev.precedent.learning.evidence.TrackRecord;
import dev.precedent.model.DecisionId;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.ProjectId;
import dev.precedent.model.Words;
import dev.precedent.model.docs.Receipt;
import dev.precedent.model.knowledge.Curation;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Embedded;
import dev.precedent.model.knowledge.Embedding;
import dev.precedent.model.knowledge.Origin;
import dev.precedent.model.knowledge.Outcome;
import dev.precedent.model.knowledge.Placement;
import dev.precedent.model.knowledge.ReviewItem;
import dev.precedent.model.knowledge.Source;
import dev.precedent.model.knowledge.Statement;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/// The one way in which a project's knowledge is written.
public final class KnowledgeBase {
    private static final Logger LOG = LoggerFactory.getLogger(KnowledgeBase.class);

    private final ProjectId project;
    private final KnowledgeStore store;
    private final KnowledgeIndex index;
    private final String author;
    private final InstantSource clock;
    private volatile Consumer<List<Verdicts.Move>> listener = _ -> {};

    public KnowledgeBase(
            ProjectId project, KnowledgeStore store, KnowledgeIndex index, String author, InstantSource clock) {
        this.project = project;
        this.store = store;
        this.index = index;
        this.author = author;
        this.clock = clock;
    }

    /// The listener is told of each write, once it is stored.
    public void onChange(Consumer<List<Verdicts.Move>> value) {
        listener = value;
    }

    public ProjectId project() {
        return project;
    }

    public String author() {
        return author;
    }

    public KnowledgeStore.Stores stores() {
        return store.stores();
    }

    public Decision require(DecisionId id) {
        return stores().decisions().find(List.of(id)).stream().findAny().orElseThrow(() -> noSuchDecision(id));
    }

    public List<Outcome> verdictsOnUses(List<DecisionId> decisions) {
        return TrackRecords.read(stores().evidence(), decisions).verdictsOnUses(decisions);
    }

    /// Embedding may have to load its model, so it is best done before an amendment begins.
    public Embedding embed(Statement statement) {
        return index.embed(statement);
    }

    /// A decision that is not stored yet, and that nothing has tried.
    public Decision draft(
            DecisionId id,
            Statement statement,
            Source source,
            AgentRouting.Assignment assignment,
            Curation curation,
            Grounds grounds) {
        Instant now = now();
        return new Decision(
                id,
                statement,
                new Origin(source, author, now, grounds.files(), grounds.cites(), grounds.receipts()),
                new Placement(project, false, assignment.agent(), assignment.by()),
                curation,
                TrackRecord.untried(source),
                0,
                now);
    }

    /// Does the work, and all that follows from it, as one transaction.
    public Amended amend(Consumer<Amendment> work) {
        Amended amended = amendWithoutComparing(work);
        compare(amended.moves());
        return amended;
    }

    /// Likewise, and returns the decision that the work names, as it then stands.
    public Decision amendOne(Function<Amendment, DecisionId> work) {
        var named = new AtomicReference<DecisionId>();
        return amend(amendment -> named.set(work.apply(amendment))).decision(requireNonNull(named.get()));
    }

    /// For work in many parts, which calls [#compare] once at its end.
    public Amended amendWithoutComparing(Consumer<Amendment> work) {
        Amended amended = store.transact(stores -> {
            var amendment = new Amendment(stores, project, author, now(), index::embed);
            work.accept(amendment);
            return amendment.finish();
        });
        amended.showIn(index, project);
        listener.accept(amended.moves());
        return amended;
    }

    /// Stores the decisions whose id is free. Nothing can follow from them yet, so it takes no transaction.
    public List<Verdicts.Move> addMissing(List<Embedded> drafts) {
        Instant now = now();
        return arrived(store.addMissing(drafts.stream()
                .map(draft -> new Embedded(draft.decision().revised(now), draft.embedding()))
                .toList()));
    }

    /// Completes what other programs wrote.
    public List<Verdicts.Move> adopt(String embeddingModel, Function<KnowledgeStore.Stray, Embedded> complete) {
        return arrived(store.adopt(embeddingModel, complete));
    }

    /// Queues the twins and contradictions of what has just come on offer. The decisions are safely stored by now, so
    /// a fault here costs a suggestion and must not pass for a failed write.
    public void compare(List<Verdicts.Move> moves) {
        try {
            List<ReviewItem> pairs = new Pairs(project, index, stores().reviews(), now()).among(moves);
            if (!pairs.isEmpty()) {
                amendWithoutComparing(amendment -> amendment.ask(pairs));
            }
        } catch (PrecedentException e) {
            LOG.warn("Could not look for twins and contradictions: {}", e.getMessage());
        }
    }

    /// To the millisecond, as the store keeps it.
    public Instant now() {
        return Instant.ofEpochMilli(clock.millis());
    }

    static PrecedentException noSuchDecision(DecisionId id) {
        return PrecedentException.notFound(
                "This project has no decision \"%s\". `precedent decisions list` shows those that it has."
                        .formatted(Words.shorten(id.value(), 60)));
    }

    private List<Verdicts.Move> arrived(List<Embedded> stored) {
        stored.forEach(each -> index.put(each.decision(), each.embedding()));
        List<Verdicts.Move> moves = stored.stream()
                .map(each -> new Verdicts.Move(null, each.decision()))
                .toList();
        listener.accept(moves);
        return moves;
    }

    /// What a decision was made from.
    public record Grounds(List<String> files, List<DecisionId> cites, List<Receipt> receipts) {
        public static final Grounds NONE = new Grounds(List.of(), List.of(), List.of());
    }
}
