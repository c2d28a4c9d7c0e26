package dev.precedent.engine.recall;

import dev.precedent.engine.api.Live;
import dev.precedent.engine.port.Embedder;
import dev.precedent.engine.port.Vocabulary;
import dev.precedent.learning.recall.SearchableKnowledge;
import dev.precedent.learning.recall.StatementVectors;
import dev.precedent.model.AgentId;
import dev.precedent.model.Cancelled;
import dev.precedent.model.DecisionId;
import dev.precedent.model.PatternId;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Embedding;
import dev.precedent.model.knowledge.LearnedPattern;
import dev.precedent.model.knowledge.Scored;
import dev.precedent.model.knowledge.Statement;
import dev.precedent.model.live.Change;
import dev.precedent.model.live.Following;
import dev.precedent.model.live.Subscription;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutionException;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/// The project's decisions, vectors and patterns in memory. It is never a second truth: it starts from a snapshot of
/// the database when it is first read, and follows the change stream from then on. It is safe for many threads.
public final class KnowledgeIndex implements AutoCloseable {
    private final Live live;
    private final Embedder embedder;
    private final Vocabulary vocabulary;
    private final Replica replica;
    private final List<Runnable> foreignListeners = new CopyOnWriteArrayList<>();
    private @Nullable Subscription subscription;
    private CompletableFuture<Boolean> loaded = new CompletableFuture<>();

    public KnowledgeIndex(Live live, Embedder embedder, Vocabulary vocabulary) {
        this.live = live;
        this.embedder = embedder;
        this.vocabulary = vocabulary;
        this.replica = new Replica(embedder, vocabulary);
    }

    /// How much one agent knows, whatever its status.
    public record Counts(int decisions, int patterns) {}

    /// Waits until the snapshot is in. Every read does this by itself.
    public void load() {
        try {
            startLoading().get();
        } catch (InterruptedException e) {
            throw Cancelled.by(e);
        } catch (ExecutionException e) {
            stopFollowing();
            throw e.getCause() instanceof PrecedentException known ? known : new IllegalStateException(e.getCause());
        }
    }

    /// The vector to store with a statement. It needs no snapshot.
    public Embedding embed(Statement statement) {
        return StatementVectors.of(statement, embedder::embed);
    }

    /// Shows a decision that this process has just stored, without waiting for the stream. An old version is ignored.
    ///
    /// @param embedding null to keep the vector, or to compute it if the statement changed
    public void put(Decision decision, @Nullable Embedding embedding) {
        ifFollowing(() -> replica.wrote(decision, embedding));
    }

    public void put(LearnedPattern pattern) {
        ifFollowing(() -> replica.put(pattern));
    }

    public void remove(DecisionId id) {
        ifFollowing(() -> replica.remove(id));
    }

    public void remove(PatternId id) {
        ifFollowing(() -> replica.remove(id));
    }

    public Optional<Decision> decision(DecisionId id) {
        return read(memory -> memory.decisions().get(id));
    }

    public Optional<Embedding> embedding(DecisionId id) {
        return read(memory -> memory.decisions().vector(id)).map(vector -> new Embedding(embedder.name(), vector));
    }

    /// Every decision, whatever its status, in no order.
    public List<Decision> decisions() {
        return read(memory -> memory.decisions().all());
    }

    /// The decisions that came from rules files and style guides, whatever their status.
    public List<Decision> instructions() {
        return read(SearchableKnowledge::instructions);
    }

    /// See [Embedder#unreadShare].
    public double unreadShare(String text) {
        return embedder.unreadShare(text);
    }

    /// The wanted decisions that are nearest in meaning, the nearest first, each scored with its cosine.
    public List<Scored<Decision>> nearest(Embedding to, double minCosine, int limit, Predicate<Decision> wanted) {
        return read(memory -> memory.decisions().nearest(to.vector(), minCosine, wanted)).stream()
                .limit(limit)
                .map(hit -> new Scored<>(hit.item(), Math.clamp(hit.meaning(), 0, 1), "close in meaning"))
                .toList();
    }

    public Counts counts(AgentId agent) {
        return read(memory -> new Counts(memory.decisionCount(agent), (int) memory.patterns().all().stream()
                .filter(pattern -> pattern.routedToAgent().equals(agent))
                .count()));
    }

    /// Calls back, on the stream's thread, whenever another program's decision waits to be embedded and routed. The
    /// listener must hand the work to another thread.
    public void onForeignDecision(Runnable listener) {
        foreignListeners.add(listener);
    }

    @Override
    public void close() {
        stopFollowing();
    }

    <T> T read(Function<SearchableKnowledge, T> query) {
        load();
        return replica.read(query);
    }

    /// Embeds while the snapshot is on its way, since on a cold start each takes about as long as the other.
    Embedding embed(String text) {
        var _ = startLoading();
        return embedder.embed(text);
    }

    List<String> terms(String text) {
        return vocabulary.terms(text);
    }

    private synchronized CompletableFuture<Boolean> startLoading() {
        // A load that nobody waited for may have failed in an outage that is long over.
        if (loaded.isCompletedExceptionally()) {
            stopFollowing();
        }
        if (subscription == null) {
            var loading = new CompletableFuture<Boolean>();
            loaded = loading;
            subscription = live.follow(
                    Following.to(Following.Topic.KNOWLEDGE, Following.Topic.EMBEDDINGS),
                    (change, _) -> hear(change, loading));
        }
        return loaded;
    }

    /// After this the next read starts afresh, which is how a failed load is tried again.
    private void stopFollowing() {
        Subscription ending;
        synchronized (this) {
            ending = subscription;
            subscription = null;
            loaded.completeExceptionally(PrecedentException.unavailable("The project was closed while it loaded."));
        }
        if (ending != null) {
            ending.close();
        }
    }

    /// Until the index is first read there is nothing to keep up to date: the snapshot will hold the write.
    private void ifFollowing(Runnable write) {
        synchronized (this) {
            if (subscription == null) {
                return;
            }
        }
        load();
        write.run();
    }

    private void hear(Change change, CompletableFuture<Boolean> loading) {
        switch (change) {
            case Change.Snapshot snapshot -> restart(snapshot, loading);
            case Change.DecisionChanged changed -> replica.heard(changed.decision(), changed.embedding());
            case Change.DecisionRemoved(DecisionId id) -> replica.remove(id);
            case Change.PatternChanged(LearnedPattern pattern) -> replica.put(pattern);
            case Change.PatternRemoved(PatternId id) -> replica.remove(id);
            case Change.ForeignDecisionSeen() -> foreignListeners.forEach(Runnable::run);
            case Change.Connection(boolean up)
            when !up ->
                loading.completeExceptionally(PrecedentException.unavailable(
                        "The database is not answering. Run `precedent doctor` to see why."));
            default -> {}
        }
    }

    private void restart(Change.Snapshot snapshot, CompletableFuture<Boolean> loading) {
        try {
            replica.replaceWith(snapshot);
            loading.complete(true);
        } catch (RuntimeException e) {
            if (!loading.completeExceptionally(e)) {
                throw e;
            }
        }
    }
}
