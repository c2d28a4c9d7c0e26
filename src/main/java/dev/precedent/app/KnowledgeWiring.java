package dev.precedent.app;

import dev.precedent.engine.agent.RunKnowledge;
import dev.precedent.engine.api.Agents;
import dev.precedent.engine.api.Decisions;
import dev.precedent.engine.api.ProjectSettings;
import dev.precedent.engine.api.Reviews;
import dev.precedent.engine.api.Verdicts;
import dev.precedent.engine.docs.DocLibrary;
import dev.precedent.engine.knowledge.AgentRouting;
import dev.precedent.engine.knowledge.AgentShares;
import dev.precedent.engine.knowledge.Intake;
import dev.precedent.engine.knowledge.KnowledgeBase;
import dev.precedent.engine.knowledge.PatternNames;
import dev.precedent.engine.knowledge.curation.Adoption;
import dev.precedent.engine.knowledge.curation.BulkIntake;
import dev.precedent.engine.knowledge.curation.Curator;
import dev.precedent.engine.knowledge.guarding.GuardExchange;
import dev.precedent.engine.knowledge.guarding.GuardKeeper;
import dev.precedent.engine.knowledge.guarding.GuardSearch;
import dev.precedent.engine.knowledge.guarding.RewriteOffers;
import dev.precedent.engine.knowledge.outcome.Judging;
import dev.precedent.engine.knowledge.outcome.StoredRunKnowledge;
import dev.precedent.engine.knowledge.review.CheckoutScan;
import dev.precedent.engine.knowledge.review.ReviewQueue;
import dev.precedent.engine.port.Checkout;
import dev.precedent.engine.port.Embedder;
import dev.precedent.engine.port.ModelServer;
import dev.precedent.engine.port.RunStore;
import dev.precedent.engine.port.Vocabulary;
import dev.precedent.engine.recall.KnowledgeIndex;
import dev.precedent.engine.recall.LearningRouter;
import dev.precedent.engine.transfer.TeamRules;
import dev.precedent.engine.turn.TurnRecorder;
import dev.precedent.formats.hooks.LocalTurnFiles;
import dev.precedent.formats.shared.LocalRuleFiles;
import dev.precedent.model.ProjectId;
import dev.precedent.model.code.Parsers;
import dev.precedent.mongo.Database;
import dev.precedent.mongo.MongoKnowledgeStore;
import java.nio.file.Path;
import java.time.InstantSource;

/// One project's knowledge: the use cases that write it, on the database.
public final class KnowledgeWiring implements AutoCloseable {
    private final KnowledgeBase knowledge;
    private final AgentRouting routing;
    private final RunStore runs;
    private final Checkout checkout;
    private final DocLibrary library;
    private final Adoption adoption;
    private final GuardKeeper guards;
    private final TeamRules team;
    private final TurnRecorder turns;
    private final GuardExchange exchange;

    /// Makes the agents' views, and adopts what other programs wrote while Precedent was not running.
    public KnowledgeWiring(
            Database database,
            Checkout checkout,
            ProjectSettings settings,
            RunStore runs,
            KnowledgeIndex index,
            LearningRouter router,
            DocLibrary library,
            Embedder embedder,
            Parsers parsers,
            Vocabulary vocabulary,
            ModelServer models,
            Path home) {
        var ruleFiles = new LocalRuleFiles(checkout.project().root(), home);
        ProjectId project = checkout.project().id();
        var store = new MongoKnowledgeStore(database, project);
        this.knowledge = new KnowledgeBase(project, store, index, checkout.author(), InstantSource.system());
        this.routing = new AgentRouting(settings::roster, router, store);
        this.runs = runs;
        this.checkout = checkout;
        this.library = library;
        this.adoption = new Adoption(knowledge, routing, embedder.name());
        this.guards = new GuardKeeper(
                knowledge,
                new GuardSearch.Tools(checkout.changes(), parsers, vocabulary, models, OpenProject.TEMPLATES));
        this.team = new TeamRules(checkout.project(), intake(), ruleFiles, checkout.changes());
        this.exchange = new GuardExchange(knowledge, ruleFiles, checkout.changes());
        this.turns = new TurnRecorder(
                new LocalTurnFiles(
                        home, checkout.project().root(), checkout.changes().gitFolder()),
                checkout,
                runs,
                runKnowledge());
        knowledge.onChange(exchange::follow);
        index.onForeignDecision(adoption::request);
        adoption.start();
    }

    KnowledgeBase knowledge() {
        return knowledge;
    }

    public RunKnowledge runKnowledge() {
        return new StoredRunKnowledge(knowledge, routing, runs, team::follow);
    }

    public Decisions decisions() {
        return new Curator(knowledge, routing, runs, guards);
    }

    public Verdicts verdicts() {
        return judging();
    }

    public Reviews reviews() {
        return new ReviewQueue(
                knowledge,
                judging(),
                new CheckoutScan(
                        knowledge,
                        runs,
                        checkout,
                        turns::recordFinished,
                        library::stillStands,
                        new RewriteOffers(knowledge, routing, runs, checkout, guards.tools(), turns::isAgentAtWork)));
    }

    private Judging judging() {
        return new Judging(knowledge, routing, runs, checkout, guards, turns::acceptExcuses);
    }

    public Agents agents() {
        return new AgentShares(knowledge, routing, runs, library::states);
    }

    public Intake intake() {
        return new BulkIntake(knowledge, routing);
    }

    public TeamRules teamRules() {
        return team;
    }

    /// Takes in what hooks and `check` have left. It asks the database nothing while there is nothing.
    public void collect() {
        turns.recordFinished();
        exchange.collectCatches();
    }

    /// Also follows the rules file, and gives hooks and `check` what others have changed in the store.
    public void exchangeWithFiles() {
        team.follow();
        collect();
        turns.acceptExcuses();
        exchange.publish();
        exchange.publishCards();
    }

    public PatternNames patternNames() {
        return new PatternNames(knowledge);
    }

    @Override
    public void close() {
        adoption.close();
    }
}
