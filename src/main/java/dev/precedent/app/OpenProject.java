package dev.precedent.app;

import static java.util.Objects.requireNonNull;

import dev.precedent.engine.agent.AgentWiring;
import dev.precedent.engine.agent.RunKnowledge;
import dev.precedent.engine.api.Checker;
import dev.precedent.engine.api.Decisions;
import dev.precedent.engine.api.ProjectSettings;
import dev.precedent.engine.api.Reviews;
import dev.precedent.engine.api.Session;
import dev.precedent.engine.chore.Housekeeping;
import dev.precedent.engine.chore.ModelChores;
import dev.precedent.engine.docs.DocLibrary;
import dev.precedent.engine.knowledge.Archive;
import dev.precedent.engine.port.Checkout;
import dev.precedent.engine.port.Embedder;
import dev.precedent.engine.port.ModelServer;
import dev.precedent.engine.port.RunStore;
import dev.precedent.engine.port.Syntax;
import dev.precedent.engine.port.Vocabulary;
import dev.precedent.engine.project.EnrolledProject;
import dev.precedent.engine.project.Joins;
import dev.precedent.engine.recall.HybridRecaller;
import dev.precedent.engine.recall.KnowledgeIndex;
import dev.precedent.engine.recall.LearningRouter;
import dev.precedent.engine.recall.ProjectRules;
import dev.precedent.engine.recall.Router;
import dev.precedent.engine.run.Briefer;
import dev.precedent.engine.run.Landings;
import dev.precedent.engine.run.Preflight;
import dev.precedent.engine.run.ProjectRuns;
import dev.precedent.engine.run.RunHost;
import dev.precedent.engine.transfer.Guides;
import dev.precedent.eval.EvalSpace;
import dev.precedent.model.Cancelled;
import dev.precedent.model.ProjectId;
import dev.precedent.mongo.Database;
import dev.precedent.mongo.MongoLive;
import dev.precedent.mongo.MongoProjectStore;
import dev.precedent.mongo.MongoRunStore;
import dev.precedent.prompt.Templates;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.InstantSource;

/// Wires the use cases of one project, and ends their threads when it closes.
final class OpenProject implements EvalSpace.Scratch {
    static final Templates TEMPLATES = Templates.from(OpenProject::promptText);

    private final MongoLive live;
    private final KnowledgeIndex index;
    private final KnowledgeWiring knowledge;
    private final RunStore runs;
    private final LearningRouter router;
    private final RunKnowledge runKnowledge;
    private final RunHost host;
    private final Session session;

    OpenProject(
            Checkout checkout,
            ProjectSettings settings,
            Database database,
            ModelServer models,
            Embedder embedder,
            Vocabulary vocabulary,
            Syntax syntax,
            Path home) {
        InstantSource clock = InstantSource.system();
        ProjectId project = checkout.project().id();
        checkout.clearStaleWorktrees();
        live = new MongoLive(database, project, clock);
        index = new KnowledgeIndex(live, embedder, vocabulary);
        runs = new MongoRunStore(database, project);
        router = new LearningRouter(index, settings::roster);
        DocLibrary library = DocsWiring.library(
                settings,
                checkout,
                database,
                vocabulary,
                embedder,
                id -> index.decision(id).isPresent(),
                index::instructions);
        var hooks = new HookWiring(checkout.changes(), home, syntax);
        knowledge = new KnowledgeWiring(
                database, checkout, settings, runs, index, router, library, embedder, syntax, vocabulary, models, home);
        knowledge.exchangeWithFiles();
        Decisions decisions = knowledge.decisions();
        Guides guides = DocsWiring.guides(settings, database, knowledge.intake());
        var rules = new ProjectRules(index, router, checkout, () -> {
            knowledge.teamRules().follow();
            guides.follow(index.instructions());
        });
        runKnowledge = knowledge.runKnowledge();
        var agents =
                new AgentWiring(checkout, library, runKnowledge, index, rules, router, vocabulary, syntax, TEMPLATES);
        host = new RunHost(checkout, runKnowledge, runs, clock);
        Reviews reviews = knowledge.reviews();
        var projects = new MongoProjectStore(database);
        session = new Session(
                settings,
                new EnrolledProject(project, projects, checkout.ancestry(), clock),
                new ProjectRuns(
                        checkout,
                        new Landings(checkout, runs, runKnowledge, syntax),
                        runs,
                        host,
                        new Preflight(settings, library, models, agents),
                        decisions,
                        new Joins(projects),
                        clock),
                decisions,
                knowledge.verdicts(),
                reviews,
                new HybridRecaller(index, router),
                rules,
                knowledge.agents(),
                new Briefer(settings, library, rules, router),
                DocsWiring.transfers(settings, knowledge.intake(), knowledge.teamRules(), guides),
                (selection, mode) -> {
                    knowledge.exchangeWithFiles();
                    Checker.Checked checked = hooks.checker().check(selection, mode);
                    knowledge.collect();
                    return checked;
                },
                hooks.hooks(vocabulary),
                new Housekeeping(
                        new ModelChores(settings, library, knowledge.patternNames(), TEMPLATES),
                        models,
                        host,
                        reviews,
                        index,
                        knowledge::collect,
                        knowledge::exchangeWithFiles),
                syntax,
                live);
    }

    @Override
    public RunKnowledge knowledge() {
        return runKnowledge;
    }

    @Override
    public Router router() {
        return router;
    }

    @Override
    public Archive archive() {
        return new Archive(knowledge.knowledge(), index);
    }

    @Override
    public RunStore runs() {
        return runs;
    }

    @Override
    public Session session() {
        return session;
    }

    @Override
    public void close() {
        Cancelled.despite(() -> {
            try (live;
                    index;
                    knowledge) {
                host.close();
            }
        });
    }

    void awaitRuns() {
        host.awaitAll();
    }

    private static String promptText(String name) {
        try (InputStream text =
                requireNonNull(OpenProject.class.getResourceAsStream("/prompts/" + name + ".txt"), name)) {
            return new String(text.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
