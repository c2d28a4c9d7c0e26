package dev.precedent.engine.recall;

import static dev.precedent.testing.Known.rule;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.precedent.model.AgentId;
import dev.precedent.model.Cancelled;
import dev.precedent.model.DecisionId;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Embedding;
import dev.precedent.model.knowledge.Placement;
import dev.precedent.model.knowledge.Scored;
import dev.precedent.model.knowledge.Statement;
import dev.precedent.model.live.Change;
import dev.precedent.testing.Known;
import dev.precedent.testing.ScriptedLive;
import dev.precedent.testing.TestSearch;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KnowledgeIndexTest {
    private final Decision first = rule("How rounded are corners?", "8px");
    private final DecisionId id = first.decisionId();
    private final Decision second = first.with(new Statement("How are requests retried?", "With backoff", ""))
            .revised(Instant.EPOCH);

    private ScriptedLive live = new ScriptedLive();

    @Test
    void itFollowsTheStreamOnlyFromTheFirstReadUntilItIsClosed() {
        KnowledgeIndex index = opening(snapshot(first));
        index.put(first, index.embed(first.statement()));
        assertThat(live.followers()).isZero();

        assertThat(index.decisions()).containsExactly(first);
        assertThat(live.followers()).isOne();

        index.close();
        assertThat(live.followers()).isZero();
    }

    @Test
    void aLateEchoDoesNotUndoItsOwnNewerWrite() {
        KnowledgeIndex index = loaded();
        index.put(second, null);
        live.send(new Change.DecisionChanged(first, null));

        assertThat(index.decision(id)).contains(second);
    }

    @Test
    void itsOwnWriteDoesNotUndoANewerOneFromTheStream() {
        KnowledgeIndex index = loaded();
        live.send(new Change.DecisionChanged(second, null));
        index.put(first, null);

        assertThat(index.decision(id)).contains(second);
    }

    @Test
    void theStreamHasTheLastWordEvenWhenAVersionGoesBack() {
        KnowledgeIndex index = loaded();
        index.put(second, null);
        live.send(new Change.DecisionChanged(second, null));
        live.send(new Change.DecisionChanged(first, null));

        assertThat(index.decision(id)).contains(first);
    }

    @Test
    void aNewSnapshotReplacesEverything() {
        KnowledgeIndex index = loaded(first);
        live.send(new Change.PatternChanged(Known.pattern("Soft corners", false)));
        assertThat(index.counts(first.agent())).isEqualTo(new KnowledgeIndex.Counts(1, 1));

        live.send(snapshot());
        assertThat(index.counts(first.agent())).isEqualTo(new KnowledgeIndex.Counts(0, 0));
    }

    @Test
    void countsFollowAReroutedAndARemovedDecision() {
        var api = new AgentId("api-agent");
        KnowledgeIndex index = loaded(first);
        index.put(second.with(Known.placed(api, Placement.RoutedBy.PERSON)), null);
        assertThat(index.counts(first.agent()).decisions()).isZero();
        assertThat(index.counts(api).decisions()).isOne();

        live.send(new Change.DecisionRemoved(id));
        assertThat(index.counts(api).decisions()).isZero();
    }

    @Test
    void anEditedDecisionIsNearItsNewMeaningOnly() {
        KnowledgeIndex index = loaded(first);
        index.put(second, null);

        assertThat(index.nearest(index.embed(first.statement()), 0.5, 5, _ -> true))
                .isEmpty();
        assertThat(index.nearest(index.embed(second.statement()), 0.99, 5, _ -> true))
                .extracting(Scored::item)
                .containsExactly(second);
    }

    @ParameterizedTest
    @CsvSource({"another-model, 384", "all-minilm-l6-v2-q, 3"})
    void aVectorThatThisModelDidNotMakeIsMadeAgain(String model, int dimensions) {
        KnowledgeIndex index =
                opening(Known.snapshot(List.of(first), Map.of(id, new Embedding(model, new float[dimensions]))));

        assertThat(index.embedding(id).orElseThrow().vector())
                .isEqualTo(index.embed(first.statement()).vector());
    }

    @Test
    void aForeignDecisionIsPassedOn() {
        var seen = new AtomicInteger();
        loaded().onForeignDecision(seen::incrementAndGet);
        live.send(new Change.ForeignDecisionSeen());

        assertThat(seen).hasValue(1);
    }

    @Test
    void aLoadWithTheDatabaseDownSaysSoAndTheNextReadTriesAgain() {
        KnowledgeIndex index = opening(new Change.Connection(false), snapshot(first));

        assertThatThrownBy(index::decisions)
                .isInstanceOf(PrecedentException.class)
                .hasMessageContaining("not answering");
        assertThat(index.decisions()).containsExactly(first);
        assertThat(live.followers()).isOne();
    }

    @Test
    void aLoadThatFailedWithNobodyWaitingFailsNoLaterRead() {
        KnowledgeIndex index = opening(new Change.Connection(false), snapshot(first));
        var _ = index.embed("Begins the load");

        assertThat(index.decisions()).containsExactly(first);
        assertThat(live.followers()).isOne();
    }

    @Test
    void aLoadedIndexKeepsAnsweringWhileTheDatabaseIsDown() {
        KnowledgeIndex index = loaded(first);
        live.send(new Change.Connection(false));

        assertThat(index.decisions()).containsExactly(first);
    }

    @Test
    void anInterruptEndsTheWaitForTheSnapshot() {
        KnowledgeIndex index = opening(new Change.Connection(true));
        Thread.currentThread().interrupt();

        assertThatThrownBy(index::load).isInstanceOf(Cancelled.class);
        assertThat(Thread.interrupted()).isTrue();
    }

    private KnowledgeIndex loaded(Decision... decisions) {
        KnowledgeIndex index = opening(snapshot(decisions));
        index.load();
        return index;
    }

    private KnowledgeIndex opening(Change... openings) {
        live = new ScriptedLive(openings);
        return new KnowledgeIndex(live, TestSearch.EMBEDDER, TestSearch.VOCABULARY);
    }

    private static Change snapshot(Decision... decisions) {
        return Known.snapshot(List.of(decisions), Map.of());
    }
}
