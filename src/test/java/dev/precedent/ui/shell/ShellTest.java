package dev.precedent.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.precedent.engine.api.Decisions;
import dev.precedent.engine.api.Session;
import dev.precedent.model.Progress;
import dev.precedent.model.knowledge.Statement;
import dev.precedent.services.mongod.Mongod;
import dev.precedent.testing.LoopbackServer;
import dev.precedent.testing.ScriptedOllama;
import dev.precedent.testing.TestApp;
import dev.precedent.testing.TestMongo;
import dev.precedent.testing.TestRepo;
import dev.precedent.ui.TestWindow;
import dev.precedent.ui.state.EditorServer;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShellTest {
    @TempDir
    private Path scratch;

    private TestApp app;

    @BeforeEach
    void startApp() {
        app = new TestApp(scratch);
    }

    @AfterEach
    void closeApp() {
        app.close();
    }

    @Test
    void outsideARepositoryItOffersToOpenOneAndThenRemembersIt() throws IOException {
        Path nowhere = Files.createDirectory(scratch.resolve("nowhere"));
        try (var window = TestWindow.afterSetUp(app, nowhere)) {
            window.click("Open a project…")
                    .type(nowhere.toString())
                    .press(KeyCode.ENTER)
                    .seesIn(".modal .notice", "repository");
            window.press(KeyCode.SHORTCUT, KeyCode.A)
                    .type('"' + app.repo.root().toString() + '"')
                    .press(KeyCode.ENTER)
                    .seesIn("#project", "shop");
        }
        try (var window = TestWindow.afterSetUp(app, nowhere)) {
            window.click("Open shop").seesIn("#project", "shop");
        }
    }

    @Test
    void aProjectThatIsLeftIsReleased() {
        Session first = app.precedent().open(app.precedent().createDemo(), Progress.SILENT);
        Path demo = first.project().root();
        try (var window = new TestWindow(app.precedent(), demo)) {
            window.find("#task");
            app.precedent().release(first);

            window.press(KeyCode.SHORTCUT, KeyCode.O)
                    .click("#project-folder")
                    .type(app.repo.root().toString())
                    .press(KeyCode.ENTER)
                    .seesIn("#project", "shop");

            await().atMost(TestApp.PATIENCE).until(() -> {
                Session again = app.precedent().open(demo, Progress.SILENT);
                app.precedent().release(again);
                return !again.equals(first);
            });
        }
    }

    @Test
    void theDemoSuggestsTasksThatFillTheBox() {
        try (var window = new TestWindow(app.precedent(), scratch)) {
            window.click("Try the demo").click("#suggestions .clickable");

            window.seesIn("#task", "Give the button rounded corners");
        }
    }

    @Test
    void aSetUpThatFailedCanBeTriedAgain() {
        app.ollama.uninstallAll();
        app.restart(Map.of("PRECEDENT_MODEL", "wanted:latest"));
        try (var window = new TestWindow(app.precedent(), app.repo.root())) {
            window.sees("Set up Precedent", "Needed")
                    .click("Install what is missing")
                    .seesIn(".notice", "wanted");
            app.ollama.offer(ScriptedOllama.Model.chat("wanted:latest", 900_000_000));

            window.click("Try again").seesIn("#status-model", "wanted");
        }
    }

    @Test
    void aDownloadShowsItsProgressAndCanBeCancelled() {
        try (var stalling = new LoopbackServer(ShellTest::stallHalfwayThroughAPull)) {
            app.restart(Map.of("OLLAMA_HOST", stalling.address().toString(), "PRECEDENT_MODEL", "wanted:latest"));
            try (var window = new TestWindow(app.precedent(), app.repo.root())) {
                window.click("Install what is missing")
                        .sees("450 MB of 900 MB")
                        .click("Cancel")
                        .sees("Cancelled.");

                window.click("Continue without a model").sees("Tasks cannot run yet.");
            }
        }
    }

    @Test
    void theDemoSetsUpWithoutBeingAsked() {
        app.ollama.uninstallAll().offer(ScriptedOllama.Model.chat("wanted:latest", 900_000_000));
        app.restart(Map.of("PRECEDENT_MODEL", "wanted:latest"));
        try (var window = new TestWindow(app.precedent(), app.precedent().createDemo(), true, EditorServer.NONE)) {
            window.seesIn("#status-model", "wanted");
        }
    }

    @Test
    void aModelThatIsDownloadedOrImportedIsThenTheOneInUse() throws IOException {
        Path weights = Files.writeString(scratch.resolve("own-coder.gguf"), "GGUF weights");
        app.ollama.offer(ScriptedOllama.Model.chat("other-coder:latest", 900_000_000));
        try (var window = TestWindow.on(app)) {
            window.click("#status-model")
                    .sees("In use")
                    .click("#model-name")
                    .type("other-coder")
                    .press(KeyCode.ENTER);

            window.seesIn(".modal", "other-coder:latest").press(KeyCode.ESCAPE).seesIn("#status-model", "other-coder");

            window.click("#status-model")
                    .sees("In use")
                    .click("#model-file")
                    .type(weights.toString())
                    .click("Import");

            window.seesIn(".modal", "own-coder:latest").press(KeyCode.ESCAPE).seesIn("#status-model", "own-coder");
        }
    }

    @Test
    void changedChecksRunOnlyOnceTheyAreTrusted() {
        app.repo.write("precedent.yaml", "checks:\n  - sh checks/colours.sh --all\nconfine: false\n");
        app.agents.edit(TestApp.ROUNDED);
        try (var window = TestWindow.on(app)) {
            window.runTask(TestApp.TASK)
                    .seesIn(".modal", "sh checks/colours.sh --all")
                    .seesIn(".modal", "They are not confined")
                    .press(KeyCode.ENTER);
            assertThat(app.session().settings().trusted()).isFalse();

            window.click("Trust these checks").seesIn("#run-status", "Verified");
        }
    }

    @Test
    void initWritesTheSettingsAndImportsTheDecisionRecords() {
        TestRepo repo = TestRepo.in(scratch.resolve("fresh"))
                .write("package.json", "{\"scripts\": {\"test\": \"jest\"}}")
                .write(
                        "docs/adr/0001-use-postgres.md",
                        "# 1. Use Postgres\n\n## Status\n\nAccepted\n\n## Context\n\nWe need a database.\n\n## Decision\n\nWe will use Postgres.\n")
                .commit("Begin");
        try (var window = TestWindow.afterSetUp(app, repo.root())) {
            window.click("Set up project…")
                    .seesIn(".modal", "npm test", "docs/adr")
                    .click("Write precedent.yaml");

            window.sees("Imported 1 decision")
                    .seesIn("#decision-feed", "Postgres")
                    .seesNo("names no checks");
        }
        assertThat(repo.read("precedent.yaml")).contains("npm test");
    }

    @Test
    void aTaskThatCannotStartSaysWhyAndIsKept() {
        try (var window = TestWindow.on(app)) {
            app.repo.write("precedent.yaml", "checks: [\n");

            window.runTask(TestApp.TASK)
                    .seesIn(".task-box .notice", "precedent.yaml")
                    .seesIn("#task", TestApp.TASK);
        }
    }

    @Test
    void theThemeAndTheSizeAreRemembered() {
        try (var window = TestWindow.on(app)) {
            window.resize(1234, 765).command("light and dark");
        }
        try (var window = TestWindow.on(app)) {
            Scene scene = window.stage().getScene();
            assertThat(TestWindow.onFx(() -> List.copyOf(scene.getStylesheets())))
                    .anyMatch(sheet -> sheet.endsWith("dark.css"));
            assertThat(TestWindow.onFx(scene::getWidth)).isEqualTo(1234);
        }
    }

    @Test
    void theServerForEditorsShowsInTheStatusBarAndStopsWithTheWindow() {
        var stopped = new AtomicBoolean();
        EditorServer server = (_, report) -> {
            report.accept(new EditorServer.Status.Listening(URI.create("http://127.0.0.1:4321"), "token"));
            return () -> stopped.set(true);
        };
        try (var window = new TestWindow(app.precedent(), app.repo.root(), false, server)) {
            window.seesIn("#status-mcp", "4321").seesIn("#status-ollama", "Ollama running");
            window.click("#status-ollama")
                    .seesIn(".modal", "MongoDB", "Ready")
                    .press(KeyCode.ESCAPE)
                    .seesNo("Services");
        }
        await().atMost(TestApp.PATIENCE).untilTrue(stopped);
    }

    @Test
    void whileMongoDbIsDownABannerShowsAndTypedTextIsKept() {
        try (Mongod mongod = TestMongo.join(scratch.resolve("database"))) {
            app.restart(Map.of("PRECEDENT_MONGO_URI", mongod.uri()));
            try (var window = TestWindow.on(app)) {
                window.sees("No runs yet").click("#task").type("Half a thought");

                mongod.process().orElseThrow().destroyForcibly();
                window.seesIn("#database-down", "MongoDB is not answering").seesIn("#status-mongodb", "down");
                mongod.uri();
                window.seesNo("not answering");
                app.session()
                        .decisions()
                        .record(Decisions.NewDecision.byPerson(new Statement("When?", "After the outage", "")));

                window.seesIn("#decision-feed", "After the outage").seesIn("#task", "Half a thought");
            } finally {
                app.precedent().close();
                mongod.process().ifPresent(ProcessHandle::destroyForcibly);
            }
        }
    }

    private static void stallHalfwayThroughAPull(LoopbackServer.Call call) throws IOException {
        switch (call.path()) {
            case "/api/version" -> call.json(200, Map.of("version", "0.24.0"));
            case "/api/tags" -> call.json(200, Map.of("models", List.of()));
            case "/api/pull" -> {
                call.line(Map.of(
                        "status",
                        "pulling 1a2b",
                        "digest",
                        "sha256:1a2b",
                        "total",
                        900_000_000,
                        "completed",
                        450_000_000));
                call.awaitHangUp();
            }
            default -> call.json(404, Map.of("error", "not found"));
        }
    }
}
