package dev.precedent.engine.knowledge;

import dev.precedent.app.DocsWiring;
import dev.precedent.app.KnowledgeWiring;
import dev.precedent.app.WorkspaceWiring;
import dev.precedent.engine.agent.RunKnowledge;
import dev.precedent.engine.api.Decisions;
import dev.precedent.engine.api.ProjectSettings;
import dev.precedent.engine.api.Recaller;
import dev.precedent.engine.api.Reviews;
import dev.precedent.engine.api.Verdicts;
import dev.precedent.engine.docs.DocLibrary;
import dev.precedent.engine.port.Checkout;
import dev.precedent.engine.port.RunStore;
import dev.precedent.engine.recall.HybridRecaller;
import dev.precedent.engine.recall.KnowledgeIndex;
import dev.precedent.engine.recall.LearningRouter;
import dev.precedent.model.AgentId;
import dev.precedent.model.DecisionId;
import dev.precedent.model.Id;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.ProjectId;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Judge;
import dev.precedent.model.knowledge.LearnedPattern;
import dev.precedent.model.knowledge.Recall;
import dev.precedent.model.knowledge.Result;
import dev.precedent.model.knowledge.Statement;
import dev.precedent.model.knowledge.Subject;
import dev.precedent.model.run.RunRequest;
import dev.precedent.mongo.Database;
import dev.precedent.mongo.MongoLive;
import dev.precedent.mongo.MongoRunStore;
import dev.precedent.syntax.TreeSitterSyntax;
import dev.precedent.testing.TestMongo;
import dev.precedent.testing.TestRepo;
import dev.precedent.testing.TestSearch;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// One process's knowledge of one scratch repository, on a real database. Runs are acted out, with no model.
public final class TestKnowledge implements AutoCloseable {
    public static final AgentId THEME = new AgentId("theme-system-agent");
    public static final AgentId API = new AgentId("api-agent");

    public final TestRepo repo;
    public final String databaseName;
    public final Database database;
    public final Checkout checkout;
    public final RunStore runs;
    public final KnowledgeIndex index;
    public final DocLibrary library;
    public final KnowledgeWiring wiring;
    public final RunKnowledge knowledge;
    public final Decisions decisions;
    public final Verdicts verdicts;
    public final Reviews reviews;

    private final Path folder;
    private final MongoLive live;
    private final Recaller recaller;

    private TestKnowledge(Path folder, TestRepo repo, String databaseName) {
        this.folder = folder;
        this.repo = repo;
        this.databaseName = databaseName;
        var workspace = new WorkspaceWiring(folder.resolve("home"), TestSearch.VOCABULARY);
        checkout = workspace.checkout(repo.root());
        ProjectSettings settings = workspace.settings(checkout);
        database = TestMongo.open(databaseName);
        runs = new MongoRunStore(database, project());
        live = new MongoLive(database, project(), InstantSource.system());
        index = new KnowledgeIndex(live, TestSearch.REMEMBERING, TestSearch.VOCABULARY);
        var router = new LearningRouter(index, settings::roster);
        recaller = new HybridRecaller(index, router);
        library = DocsWiring.library(
                settings,
                checkout,
                database,
                TestSearch.VOCABULARY,
                TestSearch.REMEMBERING,
                _ -> false,
                index::instructions);
        wiring = new KnowledgeWiring(
                database,
                checkout,
                settings,
                runs,
                index,
                router,
                library,
                TestSearch.REMEMBERING,
                new TreeSitterSyntax(),
                TestSearch.VOCABULARY,
                () -> {
                    throw PrecedentException.unavailable("There is no model.");
                },
                folder.resolve("home"));
        knowledge = wiring.runKnowledge();
        decisions = wiring.decisions();
        verdicts = wiring.verdicts();
        reviews = wiring.reviews();
    }

    /// A new project in the named database, which other projects may share.
    public static TestKnowledge in(Path folder, String databaseName) {
        String name = Id.randomValue();
        return new TestKnowledge(
                folder,
                TestRepo.in(folder.resolve(name))
                        .write("README.md", name + "\n")
                        .commit("Start"),
                databaseName);
    }

    public TestKnowledge anotherProcess() {
        return new TestKnowledge(folder, repo, databaseName);
    }

    public TestKnowledge anotherProject() {
        return in(folder, databaseName);
    }

    public ProjectId project() {
        return checkout.project().id();
    }

    public Decision rule(String question, String chosen) {
        return decisions.record(Decisions.NewDecision.byPerson(new Statement(question, chosen, "")));
    }

    public Decision now(Decision decision) {
        return decisions.get(decision.decisionId());
    }

    public List<Decision> all() {
        return decisions.list(Decisions.Filter.ALL, 0, Integer.MAX_VALUE);
    }

    public List<LearnedPattern> patterns() {
        return wiring.agents().get(THEME).patterns();
    }

    public Recall recall(String text) {
        return recaller.recall(Recaller.Query.of(text));
    }

    public List<DecisionId> toFollow(String text) {
        return recall(text).follow().stream()
                .map(scored -> scored.item().decisionId())
                .toList();
    }

    public Verdicts.Learned worked(Subject subject) {
        return verdicts.give(subject, Judge.PERSON, Result.SUCCESS, null);
    }

    public Verdicts.Learned failed(Subject subject, @Nullable String note) {
        return verdicts.give(subject, Judge.PERSON, Result.FAILURE, note);
    }

    public ActedRun start(String task) {
        return new ActedRun(this, RunRequest.of(task, "tests"));
    }

    @Override
    public void close() {
        wiring.close();
        index.close();
        live.close();
        database.close();
    }
}
