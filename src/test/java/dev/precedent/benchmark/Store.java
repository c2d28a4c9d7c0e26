package dev.precedent.benchmark;

import static java.util.stream.Collectors.toMap;

import dev.precedent.engine.api.Recaller;
import dev.precedent.engine.port.Embedder;
import dev.precedent.engine.recall.HybridRecaller;
import dev.precedent.engine.recall.KnowledgeIndex;
import dev.precedent.formats.project.AgentFiles;
import dev.precedent.learning.recall.Meaning;
import dev.precedent.model.DecisionId;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Embedding;
import dev.precedent.model.project.Roster;
import dev.precedent.testing.Known;
import dev.precedent.testing.ScriptedLive;
import dev.precedent.testing.TestSearch;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;

/// Decisions with the vectors that the product would store for them, made once and used in many indexes.
record Store(List<Decision> decisions, Map<DecisionId, Embedding> vectors) {
    /// For figures of quality, which ask many stores the same queries. It is never timed.
    private static final Embedder ONCE_PER_TEXT = new Embedder() {
        private final Map<String, Embedding> known = new HashMap<>();

        @Override
        public String name() {
            return TestSearch.EMBEDDER.name();
        }

        @Override
        public int dimensions() {
            return TestSearch.EMBEDDER.dimensions();
        }

        @Override
        public Embedding embed(String text) {
            return known.computeIfAbsent(text, TestSearch.EMBEDDER::embed);
        }
    };

    static Store of(List<Decision> decisions) {
        return new Store(
                decisions,
                decisions.parallelStream()
                        .collect(toMap(
                                Decision::decisionId,
                                decision -> Meaning.of(decision.statement(), TestSearch.EMBEDDER::embed))));
    }

    Store only(List<Decision> some) {
        return new Store(some, vectors);
    }

    Store sample(int size, Random random) {
        return only(random.ints(0, decisions.size())
                .distinct()
                .limit(size)
                .mapToObj(decisions::get)
                .toList());
    }

    Store plus(Store other) {
        var both = new HashMap<>(vectors);
        both.putAll(other.vectors);
        return new Store(
                Stream.concat(decisions.stream(), other.decisions.stream()).toList(), both);
    }

    KnowledgeIndex index(Embedder embedder) {
        return new KnowledgeIndex(
                new ScriptedLive(Known.snapshot(decisions, vectors)), embedder, TestSearch.VOCABULARY);
    }

    Recaller recaller() {
        Roster roster = AgentFiles.builtIn();
        return new HybridRecaller(index(ONCE_PER_TEXT), () -> roster);
    }
}
