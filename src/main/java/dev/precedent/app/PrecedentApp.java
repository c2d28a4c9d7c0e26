package dev.precedent.app;

import dev.precedent.engine.api.Backups;
import dev.precedent.engine.api.Checker;
import dev.precedent.engine.api.Evals;
import dev.precedent.engine.api.Hooks;
import dev.precedent.engine.api.Precedent;
import dev.precedent.engine.api.ProjectSettings;
import dev.precedent.engine.api.Session;
import dev.precedent.engine.api.Setup;
import dev.precedent.engine.port.Checkout;
import dev.precedent.engine.port.Embedder;
import dev.precedent.engine.port.Syntax;
import dev.precedent.engine.port.Vocabulary;
import dev.precedent.engine.project.Enroller;
import dev.precedent.eval.Evaluator;
import dev.precedent.eval.suite.Bundled;
import dev.precedent.eval.suite.EvalFiles;
import dev.precedent.eval.suite.SuiteFolder;
import dev.precedent.model.Progress;
import dev.precedent.model.project.Project;
import dev.precedent.mongo.Database;
import dev.precedent.mongo.MongoBackups;
import dev.precedent.mongo.MongoProjectStore;
import dev.precedent.search.LuceneVocabulary;
import dev.precedent.search.MiniLmEmbedder;
import dev.precedent.services.Folders;
import dev.precedent.services.SelectedModel;
import dev.precedent.syntax.TreeSitterSyntax;
import dev.precedent.workspace.GitChanges;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/// One process's Precedent: the services that it has joined, and the projects that it has open.
public final class PrecedentApp implements Precedent {
    private final Folders folders;
    private final DatabaseWiring database;
    private final ModelWiring models;
    private final Embedder embedder;
    private final Vocabulary vocabulary = new LuceneVocabulary();
    private final Syntax syntax;
    private final WorkspaceWiring workspace;
    private final Map<Project, OpenProject> projects = new LinkedHashMap<>();
    private final Map<Project, Integer> users = new HashMap<>();

    public PrecedentApp(Folders folders, Map<String, String> env) {
        this(
                folders,
                new DatabaseWiring(folders, env),
                new ModelWiring(folders, env),
                new MiniLmEmbedder(folders.cache()));
    }

    public PrecedentApp(Folders folders, DatabaseWiring database, ModelWiring models, Embedder embedder) {
        this.folders = folders;
        this.database = database;
        this.models = models;
        this.embedder = embedder;
        syntax = new TreeSitterSyntax(folders.cache());
        workspace = new WorkspaceWiring(folders.home(), vocabulary);
    }

    @Override
    public Setup setup() {
        return models.setup(database::check, database::install);
    }

    @Override
    public ProjectSettings settings(Path folder) {
        return workspace.settings(folder);
    }

    @Override
    public Session open(Path folder, Progress progress) {
        return project(folder, progress).session();
    }

    @Override
    public void prepare() {
        Thread.ofVirtual().uncaughtExceptionHandler((_, _) -> {}).start(database::openIfInstalled);
    }

    @Override
    public void release(Session session) {
        Optional<Map.Entry<Project, OpenProject>> held;
        synchronized (projects) {
            held = projects.entrySet().stream()
                    .filter(project -> project.getValue().session().equals(session))
                    .findAny()
                    .map(Map.Entry::copyOf);
        }
        held.ifPresent(project -> {
            project.getValue().awaitRuns();
            synchronized (projects) {
                if (users.merge(project.getKey(), -1, Integer::sum) == 0
                        && projects.remove(project.getKey(), project.getValue())) {
                    project.getValue().close();
                }
            }
        });
    }

    @Override
    public Checker checker(Path folder, @Nullable String committing) {
        return new HookWiring(new GitChanges(folder, folders.home(), committing), folders.home(), syntax).checker();
    }

    @Override
    public Hooks hooks(Path folder) {
        return new HookWiring(new GitChanges(folder, folders.home(), null), folders.home(), syntax).hooks(vocabulary);
    }

    private OpenProject project(Path folder, Progress progress) {
        Checkout found = workspace.checkout(folder);
        Database opened = database.open(progress);
        synchronized (projects) {
            OpenProject project = projects.computeIfAbsent(found.project(), _ -> {
                var enroller = new Enroller(new MongoProjectStore(opened), found.ancestry(), InstantSource.system());
                Checkout checkout = found.in(enroller.enrol(progress));
                return new OpenProject(
                        checkout,
                        workspace.settings(checkout),
                        opened,
                        models.server(),
                        embedder,
                        vocabulary,
                        syntax,
                        folders.home());
            });
            users.merge(found.project(), 1, Integer::sum);
            return project;
        }
    }

    @Override
    public Backups backups() {
        var model = new SelectedModel(folders);
        return new MongoBackups(database::open, model::read, model::write);
    }

    @Override
    public Evals evals() {
        return new Evaluator(
                folder -> folder.map(SuiteFolder::read).orElseGet(SuiteFolder::builtIn),
                this::project,
                progress -> new ScratchEvalSpace(
                        folders.home(), label -> database.openScratch(label, progress), embedder, vocabulary, syntax),
                new EvalFiles(folders.home().resolve("eval")),
                models.server(),
                Bundled::buildFingerprint);
    }

    @Override
    public Path createDemo() {
        return workspace.createDemo();
    }

    @Override
    public Path home() {
        return folders.home();
    }

    @Override
    public void close() {
        try (database;
                models) {
            synchronized (projects) {
                projects.values().forEach(OpenProject::close);
                projects.clear();
            }
        }
    }
}
