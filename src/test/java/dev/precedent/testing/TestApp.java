package dev.precedent.testing;

import dev.precedent.app.DatabaseWiring;
import dev.precedent.app.ModelWiring;
import dev.precedent.app.PrecedentApp;
import dev.precedent.engine.api.Precedent;
import dev.precedent.engine.api.ProjectSettings;
import dev.precedent.engine.api.Runs;
import dev.precedent.engine.api.Session;
import dev.precedent.engine.port.Embedder;
import dev.precedent.model.Progress;
import dev.precedent.model.run.Run;
import dev.precedent.model.run.RunRequest;
import dev.precedent.services.Folders;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;

/// The whole real app on a real `mongod`, with a scripted Ollama and a small repository whose check is trusted.
///
/// The check fails when `styles/button.scss` has a hex colour. `agents.edit(ROUNDED)` then `run(TASK)` is verified.
public final class TestApp implements AutoCloseable {
    public static final String TASK = "Give the button rounded corners";
    public static final String BUTTON = "styles/button.scss";
    public static final String CARD = "styles/card.scss";
    public static final String ORIGINAL = ".button {\n  padding: $space;\n}\n";
    public static final String ROUNDED = ".button {\n  padding: $space;\n  border-radius: $radius;\n}\n";
    public static final String HEX = ".button {\n  padding: $space;\n  color: #ff0000;\n}\n";
    public static final String CHECK = "sh checks/colours.sh";
    public static final Duration PATIENCE = Duration.ofMinutes(2);

    public final ScriptedOllama ollama = new ScriptedOllama();
    public final ScriptedAgents agents = new ScriptedAgents();
    public final TestRepo repo;
    public final Path home;
    public final String databaseName = TestMongo.freshName();

    private final List<Precedent> processes = new CopyOnWriteArrayList<>();
    private final Map<String, String> env = new HashMap<>();
    private final Embedder embedder;
    private Precedent precedent;

    /// Everything lives under `scratch`, a folder of the test's own.
    public TestApp(Path scratch) {
        this(scratch, TestSearch.REMEMBERING);
    }

    public TestApp(Path scratch, Embedder embedder) {
        this.embedder = embedder;
        home = scratch.resolve("home");
        repo = shop(scratch.resolve("shop"));
        ollama.answer(agents);
        env.put("PATH", System.getenv("PATH"));
        env.put("OLLAMA_HOST", ollama.host());
        env.put("PRECEDENT_MONGO_URI", TestMongo.uri());
        precedent = anotherProcess();
        trust();
    }

    /// Makes the repository alone.
    public static TestRepo shop(Path folder) {
        return TestRepo.in(folder)
                .write(BUTTON, ORIGINAL)
                .write(CARD, ".card {\n  margin: $space;\n}\n")
                .write("src/api/client.js", "export function request(path) {\n  return fetch(path);\n}\n")
                .write(
                        "docs/design.md",
                        "# Design\n\n## Corners\n\nRounded corners use `$radius`.\n\n## Colours\n\nNever write a hex colour.\n")
                .write("checks/colours.sh", "! grep -Hn '#[0-9a-f]' styles/*.scss\n")
                .write(
                        "precedent.yaml",
                        "checks:\n  - " + CHECK + "\nrequiredDocs:\n  theme-system-agent: [docs/design.md]\n")
                .commit("Open the shop");
    }

    public Precedent precedent() {
        return precedent;
    }

    public Session session() {
        return precedent.open(repo.root(), Progress.SILENT);
    }

    /// A second app on the same home and database. It is closed with this one, if the test has not closed it.
    public Precedent anotherProcess() {
        Folders folders = TestMongo.folders(home);
        var app = new PrecedentApp(
                folders, new DatabaseWiring(folders, env, databaseName), new ModelWiring(folders, env), embedder);
        processes.add(app);
        return app;
    }

    /// Closes the app and opens it again, with these settings added.
    public void restart(Map<String, String> settings) {
        precedent.close();
        processes.remove(precedent);
        env.putAll(settings);
        precedent = anotherProcess();
    }

    public void restart() {
        restart(Map.of());
    }

    public void trust() {
        ProjectSettings settings = precedent.settings(repo.root());
        settings.trust(settings.config());
    }

    /// Runs a task to its end.
    public Run run(String task) {
        return run(RunRequest.of(task, "cli"));
    }

    public Run run(RunRequest request) {
        Runs runs = session().runs();
        return runs.await(runs.start(request).runId(), PATIENCE);
    }

    /// Each request that Implement has made, as the model server received it.
    public List<ScriptedOllama.Chat> editRequests() {
        return ollama.chats().stream().filter(ScriptedAgents::isEdit).toList();
    }

    @Override
    public void close() {
        try (ollama) {
            processes.forEach(Precedent::close);
        }
    }
}
