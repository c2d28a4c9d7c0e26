package dev.precedent.mongo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.awaitility.Awaitility.await;

import com.mongodb.client.model.Filters;
import com.mongodb.client.model.Projections;
import com.mongodb.client.model.Updates;
import dev.precedent.engine.api.Decisions;
import dev.precedent.engine.knowledge.ActedRun;
import dev.precedent.engine.knowledge.TestKnowledge;
import dev.precedent.engine.knowledge.WithKnowledge;
import dev.precedent.learning.Rules;
import dev.precedent.model.AgentId;
import dev.precedent.model.DecisionId;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Embedded;
import dev.precedent.model.knowledge.Embedding;
import dev.precedent.model.knowledge.Judge;
import dev.precedent.model.knowledge.Source;
import dev.precedent.model.knowledge.Statement;
import dev.precedent.model.knowledge.Subject;
import dev.precedent.testing.TestMongo;
import dev.precedent.testing.TestSearch;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bson.BsonDocument;
import org.bson.conversions.Bson;
import org.junit.jupiter.api.Test;

/// What another program sees in the database, and what becomes of what it writes there.
class KnowledgeInMongoTest extends WithKnowledge {
    private static final String QUESTION = "Which colour do buttons have in the dark theme?";
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    @Override
    protected String database() {
        return TestMongo.freshName();
    }

    @Test
    void anAgentsViewHoldsItsDecisionsAndPatternsWithoutVectorsAndFollowsAReroute() {
        Decision rule = known.rule(QUESTION, "Use $accent");
        known.start("Colour a button").follow(rule).write("color: $accent;").verified();
        known.start("Colour another").follow(rule).write("color: $accent;").verified();

        assertThat(view("theme-system-agent"))
                .noneMatch(document -> document.containsKey("vector"))
                .extracting(document -> document.getString("kind").getValue())
                .containsExactly("decision", "pattern");

        known.decisions.reroute(rule.decisionId(), TestKnowledge.API);

        assertThat(view("theme-system-agent")).isEmpty();
        assertThat(view("api-agent")).hasSize(2);
    }

    @Test
    void anAgentThatTheProjectAddsLaterGetsItsViewToo() {
        known.repo.write(
                "agent-docs/sql-agent/agent.md",
                "---\ndomain: SQL\ndescription: Tables and migrations\nexamples: [Add a table]\n---\nYou know SQL.\n");
        var agent = new AgentId("sql-agent");

        Decision rule = known.decisions.record(new Decisions.NewDecision(
                new Statement("Table names?", "Plural", ""), Source.PERSON, agent, false, null, List.of()));

        assertThat(view("sql-agent")).hasSize(1);
        assertThat(known.wiring.agents().get(agent).decisions()).containsExactly(rule);
    }

    @Test
    void aBareDecisionInsertedWhileRunningIsAdoptedInPlaceAndShowsInEveryProject() {
        known.index.load();

        insert("{_id: {shard: 7}, question: '%s', chosen: 'Use the accent token', ticket: 'UI-4'}".formatted(QUESTION));

        await().atMost(PATIENCE).until(() -> !known.toFollow(QUESTION).isEmpty());
        assertThat(view("theme-system-agent"))
                .singleElement()
                .satisfies(document -> assertThat(document).containsKeys("ticket", "embeddingModel", "confidence"));
        try (TestKnowledge other = known.anotherProject()) {
            assertThat(other.all()).isEqualTo(known.all()).hasSize(1);
        }
    }

    @Test
    void whatWasInsertedWhileNotRunningIsThereOnOpeningAndUnusableDocumentsAreLeftAlone() {
        List<BsonDocument> unusable = Stream.of(
                        "{_id: 1, question: 'No choice'}",
                        "{_id: 2, question: 7, chosen: ['a']}",
                        "{_id: 3, question: 'Whose?', chosen: 'Unclear', project: 12}",
                        "{_id: 4, question: 'Whose?', chosen: 'Not ours', project: 'another'}")
                .map(this::insert)
                .toList();
        insert(
                "{question: 'Table names?', chosen: 'Plural', golden: true, routedToAgent: 'API-agent', confidence: 'high', project: '%s'}"
                        .formatted(known.project()));
        insert("{decisionId: 'mine', question: '%s', chosen: 'Use the accent token', routedToAgent: 'nobody'}"
                .formatted(QUESTION));

        try (TestKnowledge opened = known.anotherProcess()) {
            assertThat(opened.all())
                    .extracting(
                            Decision::agent,
                            Decision::golden,
                            each -> each.placement().allProjects(),
                            each -> each.evidence().confidence())
                    .containsExactlyInAnyOrder(
                            tuple(TestKnowledge.API, true, false, 0.75), tuple(TestKnowledge.THEME, false, true, 0.75));

            assertThat(opened.toFollow(QUESTION)).contains(new DecisionId("mine"));
        }
        assertThat(Await.all(known.database.decisions().find())).containsAll(unusable);
    }

    @Test
    void textThatAnotherProgramRewritesIsEmbeddedAgainAndKeepsItsEvidence() {
        Decision rule = known.rule(QUESTION, "Use the accent token");
        known.worked(Subject.of(rule.decisionId()));
        var rewritten = new Statement("How are failed requests retried?", "With exponential backoff", "");

        Await.done(known.database
                .decisions()
                .updateOne(
                        Filters.eq("decisionId", rule.decisionId()),
                        Updates.combine(
                                Updates.set("question", rewritten.question()),
                                Updates.set("chosen", rewritten.chosen()))));

        await().atMost(PATIENCE).until(() -> storedVector().cosine(known.index.embed(rewritten)) > 0.99);
        assertThat(known.now(rule).evidence().successes()).isEqualTo(1);
    }

    @Test
    void vectorsOfAnotherModelAreReplacedOnOpening() {
        Decision rule = known.rule(QUESTION, "Use the accent token");
        Await.done(
                known.database.decisions().updateMany(Filters.empty(), Updates.set("embeddingModel", "an older one")));

        try (TestKnowledge opened = known.anotherProcess()) {
            assertThat(storedVector().model()).isEqualTo(TestSearch.EMBEDDER.name());
            assertThat(opened.now(rule).origin()).isEqualTo(rule.origin());
        }
    }

    @Test
    void workThatFailsHalfwayLeavesNothingBehind() {
        Decision rule = known.rule(QUESTION, "Use the accent token");
        var store = new MongoKnowledgeStore(known.database, known.project());

        assertThatThrownBy(() -> store.transact(stores -> {
                    stores.decisions().save(List.of(rule.with(rule.curation().withDeleted(true))), Map.of());
                    throw PrecedentException.conflict("Halfway");
                }))
                .hasMessage("Halfway");

        assertThat(known.all()).containsExactly(rule);
    }

    @Test
    void aRunAndItsVerdictReadNoneOfTheDecisionsThatHaveNothingToDoWithThem() {
        Decision rule =
                known.decisions.promote(known.rule(QUESTION, "Use $accent").decisionId());
        Embedding elsewhere = known.index.embed(new Statement("Which queue?", "Kafka", ""));
        new MongoKnowledgeStore(known.database, known.project())
                .addMissing(IntStream.range(0, 500)
                        .mapToObj(n ->
                                Rules.byPerson("Which queue?", "Number " + n).with(rule.placement()))
                        .map(bystander -> new Embedded(bystander, elsewhere))
                        .toList());
        Await.done(known.database.mongo().runCommand(BsonDocument.parse("{profile: 2}")));

        ActedRun run = known.start("Colour a button");
        known.knowledge.guarded();
        run.decide("Colour it $accent", rule);
        run.write("color: $accent;").verified().applied();
        known.failed(run.subject, "Use $brand");
        known.verdicts.clear(known.verdicts.resolve(run.id.abbreviated()), Judge.PERSON);
        known.decisions.provenance(known.decisions.resolve(rule.decisionId().abbreviated()));
        known.decisions.list(Decisions.Filter.ALL, 0, 5);
        known.reviews.scan();

        assertThat(profiled(Filters.gt("docsExamined", 0))).hasSizeGreaterThan(20);
        assertThat(profiled(Filters.or(Filters.gt("docsExamined", 50), Filters.gt("keysExamined", 50))))
                .isEmpty();
    }

    /// What the server did for requests on decisions, leaving out the change stream.
    private List<BsonDocument> profiled(Bson filter) {
        return Await.all(known.database
                .documents("system.profile")
                .find(Filters.and(Filters.eq("ns", known.databaseName + ".decisions"), filter))
                .projection(Projections.include("command.filter", "planSummary", "docsExamined", "keysExamined")));
    }

    private Embedding storedVector() {
        return DecisionDocuments.embedding(Await.one(known.database.decisions().find()))
                .orElseThrow();
    }

    private BsonDocument insert(String json) {
        BsonDocument document = BsonDocument.parse(json);
        Await.done(known.database.decisions().insertOne(document));
        return document;
    }

    private List<BsonDocument> view(String agent) {
        return Await.all(known.database.documents(agent + "-knowledge").find());
    }
}
