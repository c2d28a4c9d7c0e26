package dev.precedent.benchmark;

import static org.awaitility.Awaitility.await;

import dev.precedent.app.PrecedentApp;
import dev.precedent.engine.api.Precedent;
import dev.precedent.engine.api.Session;
import dev.precedent.model.Progress;
import dev.precedent.model.RunId;
import dev.precedent.model.Words;
import dev.precedent.model.knowledge.ReviewItem;
import dev.precedent.model.run.RunSummary;
import dev.precedent.services.Folders;
import dev.precedent.ui.TestWindow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;

/// Takes the pictures of the tour, and of every screen in both themes and two sizes.
///
/// Arguments: a scratch folder, and where the tour's pictures go (`docs/images`). The first call fills a demo project
/// in the scratch folder by four runs of the installed model. Later calls reuse it, and need no model.
public final class Screenshots {
    private final TestWindow window;
    private final Session session;
    private final Path screens;

    private record Size(String name, int width, int height) {
        static final Size SMALL = new Size("small", 1100, 700);
        static final Size TOUR = new Size("tour", 1400, 860);
        /// The headless screen is 1,000 pixels tall.
        static final Size LARGE = new Size("large", 1920, 980);
    }

    private Screenshots(TestWindow window, Session session, Path screens) {
        this.window = window;
        this.session = session;
        this.screens = screens;
    }

    public static void main(String[] arguments) throws IOException {
        if (arguments.length == 0) {
            System.err.println("Usage: Screenshots SCRATCH_FOLDER [IMAGES_FOLDER]");
            System.exit(2);
        }
        System.setProperty("ai.djl.offline", "true");
        System.setProperty("glass.platform", "Headless");
        System.setProperty("prism.order", "sw");
        Path scratch = Path.of(arguments[0]).toAbsolutePath();
        Path images = Files.createDirectories(Path.of(arguments.length > 1 ? arguments[1] : "docs/images"));
        var folders = new Folders(
                scratch.resolve("home"), Folders.from(System.getenv()).cache());
        // Forgets the last size and theme, and goes straight to the project even if there is no model now.
        Files.writeString(Files.createDirectories(folders.home()).resolve("window.properties"), "set-up=true");
        try (var precedent = new PrecedentApp(folders, System.getenv())) {
            take(precedent, scratch, images);
        } finally {
            Platform.exit();
        }
    }

    private static void take(Precedent precedent, Path scratch, Path images) throws IOException {
        Path screens = Files.createDirectories(scratch.resolve("screens"));
        Path filled = scratch.resolve("filled-project");
        Path project = Files.exists(filled) ? Path.of(Files.readString(filled)) : precedent.createDemo();
        if (!Files.exists(filled)) {
            // Keeps the name of whoever takes the pictures out of them.
            Files.writeString(project.resolve(".git/config"), "[user]\n\tname = you\n", StandardOpenOption.APPEND);
        }
        Session session = precedent.open(project, Progress.SILENT);
        try (var window = new TestWindow(precedent, project)) {
            window.find("#task");
            var camera = new Screenshots(window, session, screens);
            if (!Files.exists(filled)) {
                camera.everyWay(camera::emptyScreens);
                new DemoStory(session).play();
                Files.writeString(filled, project.toString());
            }
            camera.everyWay(camera::filledScreens);
            camera.tour(images);
        }
        System.out.println("The tour is in " + images + ", and every screen in " + screens);
    }

    private void everyWay(Consumer<Consumer<String>> walk) {
        for (String theme : List.of("light", "dark")) {
            for (Size size : List.of(Size.SMALL, Size.LARGE)) {
                dress(theme, size);
                walk.accept(name -> shoot(screens.resolve("%s-%s-%s.png".formatted(name, theme, size.name()))));
            }
        }
    }

    /// The Editors page shows this machine's paths, so the tour leaves it out.
    private void tour(Path images) {
        Set<String> wanted = Set.of("comment", "run", "rules", "decisions", "guard", "review", "agents");
        dress("light", Size.TOUR);
        filledScreens(name -> {
            if (wanted.contains(name)) {
                shoot(images.resolve(name + ".png"));
            }
        });
        dress("dark", Size.TOUR);
        showRun(DemoStory.SIMILAR_TASK);
        shoot(images.resolve("run-dark.png"));
    }

    private void dress(String theme, Size size) {
        window.resize(size.width(), size.height());
        if (!TestWindow.onFx(
                () -> window.stage().getScene().getStylesheets().getFirst().endsWith(theme + ".css"))) {
            window.click("Switch between light and dark");
        }
    }

    private void emptyScreens(Consumer<String> shoot) {
        for (String page : List.of("runs", "rules", "decisions", "review", "agents", "editors")) {
            window.click("#tab-" + page);
            shoot.accept("empty-" + page);
        }
    }

    private void filledScreens(Consumer<String> shoot) {
        showRun(DemoStory.FIRST_TASK);
        shoot.accept("correction");
        window.click("Change")
                .click("added: font-weight: bold;")
                .type("c")
                .click("#comment")
                .type(DemoStory.CORRECTION)
                .seesIn("#guard-preview", "It would flag");
        shoot.accept("comment");
        window.click("Add the comment");
        shoot.accept("commented");
        window.click("Remove").click("added: font-weight: bold;").type("e").find("#mend");
        shoot.accept("mend");
        window.press(KeyCode.ESCAPE);
        showRun(DemoStory.TURN);
        shoot.accept("turn");
        window.click("#tab-rules")
                .seesIn("#rules", "Binding")
                .press(KeyCode.HOME)
                .seesIn("#decision", "History");
        shoot.accept("rules");
        window.click("#rule-path").type("src/api/client.js");
        shoot.accept("rules-of-a-file");
        window.press(KeyCode.SHORTCUT, KeyCode.A)
                .press(KeyCode.BACK_SPACE)
                .click("Write a rule")
                .click("#rule-words")
                .type("Log through the logger")
                .click("#rule-bad")
                .type("console.log(total)");
        shoot.accept("write-a-rule");
        window.press(KeyCode.ESCAPE).command("Check my uncommitted");
        shoot.accept("check");
        window.press(KeyCode.ESCAPE);
        showRun(DemoStory.SIMILAR_TASK);
        window.click("Timeline").click("#node-implement");
        shoot.accept("run");

        window.click("#tab-decisions").click("Feed");
        shoot.accept("feed");
        select(DemoStory.CORRECTION);
        shoot.accept("decisions");
        sheet("e", "#chosen", "edit", shoot);
        sheet("m", "#winners", "merge", shoot);
        select("Use a $color- variable, never a hex value");
        window.type("p").find("#guard-pattern");
        shoot.accept("guard");
        window.press(KeyCode.ESCAPE).click("#tick-all");
        shoot.accept("bulk");
        window.click("Clear").command("Try recall").find("#recall-text");
        window.click("#recall-text")
                .press(KeyCode.SHORTCUT, KeyCode.A)
                .type("Make the product card's text bold")
                .press(KeyCode.ENTER)
                .find("#brief");
        shoot.accept("recall");
        window.click("Import").find("#import-path");
        shoot.accept("import");
        window.press(KeyCode.ESCAPE).click("Export").find("#export-path");
        shoot.accept("export");

        window.press(KeyCode.ESCAPE).click("#tab-review");
        List<ReviewItem> open = session.reviews().open();
        open.forEach(_ -> window.type("k"));
        open.stream()
                .takeWhile(item -> item.kind() != ReviewItem.Kind.CONTRADICTION)
                .forEach(item -> {
                    shoot.accept("review-" + Words.of(item.kind()));
                    window.type("j");
                });
        shoot.accept("review");
        sheet("?", ".keys", "keys", shoot);

        window.click("#tab-agents").seesIn("#progress", "first attempt").find("#agent-theme-system-agent");
        shoot.accept("agents");
        window.click("#tab-editors").seesIn("#editor-settings", "mcp");
        shoot.accept("editors");
    }

    private void sheet(String key, String content, String name, Consumer<String> shoot) {
        window.type(key).find(".modal " + content);
        shoot.accept(name);
        window.press(KeyCode.ESCAPE);
    }

    private void select(String chosen) {
        window.click("#decision-search")
                .type(chosen)
                .seesIn("#decision-count", "1 of")
                .press(KeyCode.ENTER)
                .seesIn("#decision", chosen, "History");
        window.click("#decision-search").press(KeyCode.ESCAPE);
    }

    /// The oldest run of that task, which is not its retry.
    private void showRun(String task) {
        List<RunSummary> all = session.runs().list(0, Integer.MAX_VALUE);
        RunId wanted = all.reversed().stream()
                .filter(run -> run.request().task().equals(task))
                .findFirst()
                .orElseThrow()
                .runId();
        var runs = (ListView<?>) window.click("#tab-runs").find("#runs");
        window.until("the runs", () -> Optional.of(runs.getItems().size()).filter(size -> size == all.size()));
        TestWindow.onFx(() -> {
            runs.getSelectionModel()
                    .select(runs.getItems().stream()
                            .map(row -> row.toString().contains(wanted.value()))
                            .toList()
                            .indexOf(true));
            return true;
        });
        window.find("#node-implement");
    }

    /// Waits until the words on screen stop changing, so that no picture shows something half loaded.
    private void shoot(Path png) {
        var last = new AtomicReference<>("");
        await().pollDelay(Duration.ofMillis(250))
                .pollInterval(Duration.ofMillis(250))
                .atMost(Duration.ofMinutes(1))
                .until(() -> last.getAndSet(window.text(".root")).equals(last.get()));
        window.screenshot(png);
    }
}
