package dev.precedent.engine.recall;

import dev.precedent.engine.port.Embedder;
import dev.precedent.engine.port.Vocabulary;
import dev.precedent.learning.recall.SearchableKnowledge;
import dev.precedent.learning.recall.StatementVectors;
import dev.precedent.model.DecisionId;
import dev.precedent.model.PatternId;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Embedding;
import dev.precedent.model.knowledge.LearnedPattern;
import dev.precedent.model.live.Change;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/// A [SearchableKnowledge] that many threads share, and the rules by which changes enter it. Nothing is embedded under
/// its lock.
final class Replica {
    private final Embedder embedder;
    private final Vocabulary vocabulary;
    private final ReadWriteLock lock = new ReentrantReadWriteLock();

    /// The versions that this process wrote and the stream has yet to deliver. What it delivers before them is stale.
    private final Map<DecisionId, Long> ahead = new HashMap<>();

    private SearchableKnowledge memory;

    Replica(Embedder embedder, Vocabulary vocabulary) {
        this.embedder = embedder;
        this.vocabulary = vocabulary;
        this.memory = new SearchableKnowledge(vocabulary::terms);
    }

    <T> T read(Function<SearchableKnowledge, T> query) {
        Lock reading = lock.readLock();
        reading.lock();
        try {
            return query.apply(memory);
        } finally {
            reading.unlock();
        }
    }

    void replaceWith(Change.Snapshot snapshot) {
        var fresh = new SearchableKnowledge(vocabulary::terms);
        for (Decision decision : snapshot.decisions()) {
            fresh.put(decision, vector(decision, snapshot.embeddings().get(decision.decisionId())));
        }
        for (LearnedPattern pattern : snapshot.patterns()) {
            fresh.patterns().put(pattern.patternId(), pattern, vector(pattern));
        }
        write(() -> {
            memory = fresh;
            ahead.clear();
        });
    }

    /// Takes a decision from the stream.
    void heard(Decision decision, @Nullable Embedding embedding) {
        float[] vector = vector(decision, embedding);
        write(() -> {
            if (decision.version() >= ahead.getOrDefault(decision.decisionId(), Long.MIN_VALUE)) {
                ahead.remove(decision.decisionId());
                memory.put(decision, vector);
            }
        });
    }

    /// Takes a decision that this process has just stored, unless the stream was quicker.
    void wrote(Decision decision, @Nullable Embedding embedding) {
        float[] vector = vector(decision, embedding);
        write(() -> {
            Optional<Decision> held = memory.decisions().get(decision.decisionId());
            if (held.isEmpty() || held.get().version() < decision.version()) {
                ahead.put(decision.decisionId(), decision.version());
                memory.put(decision, vector);
            }
        });
    }

    void remove(DecisionId id) {
        write(() -> {
            ahead.remove(id);
            memory.remove(id);
        });
    }

    void put(LearnedPattern pattern) {
        float[] vector = vector(pattern);
        write(() -> memory.patterns().put(pattern.patternId(), pattern, vector));
    }

    void remove(PatternId id) {
        write(() -> memory.patterns().remove(id));
    }

    /// The stored vector if this model made it, else the one held for the same text, else a new one.
    private float[] vector(Decision decision, @Nullable Embedding stored) {
        if (stored != null
                && stored.model().equals(embedder.name())
                && stored.vector().length == embedder.dimensions()) {
            return stored.vector();
        }
        return read(held -> held.decisions()
                        .get(decision.decisionId())
                        .filter(before -> StatementVectors.same(before.statement(), decision.statement()))
                        .flatMap(before -> held.decisions().vector(before.decisionId())))
                .orElseGet(() -> StatementVectors.of(decision.statement(), embedder::embed)
                        .vector());
    }

    /// A pattern's counts change with every verdict, and its words seldom do.
    private float[] vector(LearnedPattern pattern) {
        String text = StatementVectors.text(pattern);
        return read(held -> held.patterns()
                        .get(pattern.patternId())
                        .filter(before -> StatementVectors.text(before).equals(text))
                        .flatMap(before -> held.patterns().vector(before.patternId())))
                .orElseGet(() -> embedder.embed(text).vector());
    }

    private void write(Runnable change) {
        Lock writing = lock.writeLock();
        writing.lock();
        try {
            change.run();
        } finally {
            writing.unlock();
        }
    }
}
