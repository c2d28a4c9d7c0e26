package dev.precedent.benchmark;

import static java.util.stream.Collectors.toMap;

import dev.precedent.engine.api.Recaller;
import dev.precedent.engine.api.Rules;
import dev.precedent.engine.port.Embedder;
import dev.precedent.engine.recall.KnowledgeIndex;
import dev.precedent.engine.recall.LearningRouter;
import dev.precedent.learning.recall.StatementVectors;
import dev.precedent.model.DecisionId;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Embedding;
import dev.precedent.model.knowledge.Placement;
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
        public double unreadShare(String text) {
            return TestSearch.EMBEDDER.unreadShare(text);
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
                                decision -> StatementVectors.of(decision.statement(), TestSearch.EMBEDDER::embed))));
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
        return Known.recaller(index(ONCE_PER_TEXT));
    }

    Rules rules() {
        return Known.rulebook(index(ONCE_PER_TEXT));
    }

    /// With each decision given to the expert that the router chooses, as recording it would.
    Store routed() {
        LearningRouter router = Known.router(index(ONCE_PER_TEXT));
        return only(decisions.stream()
                .map(each -> each.with(Known.placed(
                        router.route(
                                each.statement(),
                                vectors.get(each.decisionId()),
                                each.origin().files()),
                        Placement.RoutedBy.ROUTER)))
                .toList());
    }
}
