package dev.precedent.benchmark;

import static java.util.stream.Collectors.joining;

import dev.precedent.engine.api.Recaller;
import dev.precedent.engine.port.KnowledgeStore;
import dev.precedent.engine.port.RunStore;
import dev.precedent.model.AgentId;
import dev.precedent.model.Id;
import dev.precedent.model.ProjectId;
import dev.precedent.model.RunId;
import dev.precedent.model.Words;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Embedded;
import dev.precedent.model.knowledge.Embedding;
import dev.precedent.model.knowledge.Evidence;
import dev.precedent.model.knowledge.Origin;
import dev.precedent.model.knowledge.Placement;
import dev.precedent.model.run.RecordedEvent;
import dev.precedent.model.run.RunEvent;
import dev.precedent.model.run.RunRequest;
import dev.precedent.model.run.RunStatus;
import dev.precedent.model.run.RunSummary;
import dev.precedent.model.run.Trace;
import dev.precedent.mongo.Database;
import dev.precedent.mongo.EventBatches;
import dev.precedent.mongo.MongoKnowledgeStore;
import dev.precedent.mongo.MongoRunStore;
import dev.precedent.services.install.FileTrees;
import dev.precedent.testing.Known;
import dev.precedent.testing.TestApp;
import dev.precedent.testing.TestMongo;
import dev.precedent.testing.TestSearch;
import dev.precedent.ui.TestWindow;
import dev.precedent.ui.base.FxThread;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.control.ListView;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;

/// The window's speed, on the real window, app and database.
///
/// It needs a display, for which Xvfb will do: the headless toolkit copies each frame pixel by pixel on the FX thread.
///
/// Argument: how many decisions to scroll and filter (100,000). They are generated, and stored with random vectors.
public final class WindowBenchmark {
    private static final int WARM_UP = 20;
    private static final int WRITES = 100;
    private static final int DIFF_LINES = 10_000;
    private static final int EVENTS_A_SECOND = 1_000;
    private static final int BURST_SECONDS = 5;
    private static final Duration IDLE = Duration.ofSeconds(10);
    private static final List<String> WORDS = List.of(
            "padding colour caching retries logging naming paging invoice account upload token helper gateway schema"
                    .split(" "));

    private final Random random = new Random(1);
    private final TestApp app;
    private final ProjectId project;
    private final KnowledgeStore knowledge;
    private final RunStore runs;
    private final EventBatches batches;

    private WindowBenchmark(TestApp app, Database database) {
        this.app = app;
        project = app.session().project().id();
        knowledge = new MongoKnowledgeStore(database, project);
        runs = new MongoRunStore(database, project);
        batches = new EventBatches(database, project);
    }

    public static void main(String[] arguments) throws IOException {
        System.setProperty("testfx.robot", "glass");
        Path scratch = Files.createTempDirectory("window-benchmark");
        try (var app = new TestApp(scratch, TestSearch.EMBEDDER);
                Database database = TestMongo.open(app.databaseName)) {
            new WindowBenchmark(app, database)
                    .measure(arguments.length == 0 ? 100_000 : Integer.parseInt(arguments[0]));
        } finally {
            Platform.exit();
            FileTrees.delete(scratch);
        }
    }

    private void measure(int decisions) {
        Figures.heading("Collector: "
                + ManagementFactory.getGarbageCollectorMXBeans().getFirst().getName());
        System.out.printf("  %-52s %9s %9s %9s %9s%n", "Milliseconds", "samples", "p50", "p95", "max");
        try (TestWindow window = TestWindow.on(app).resize(1400, 860)) {
            burst(window);
            longDiff(window);
            writeToScreen(window.click("#tab-decisions"), "Write to screen, small store");
        }
        app.precedent().close();
        for (int stored = 0; stored < decisions; stored += 1_000) {
            knowledge.addMissing(IntStream.range(stored, Math.min(decisions, stored + 1_000))
                    .mapToObj(number -> decision("Use the shared %s of the %s".formatted(word(), word()), number))
                    .toList());
        }
        app.restart();
        try (TestWindow window = TestWindow.on(app).resize(1400, 860)) {
            var table = (TableView<?>) window.click("#tab-decisions").find("#decisions");
            window.until(
                    "all the rows", () -> Optional.of(table.getItems().size()).filter(rows -> rows > decisions));
            // Returns once the search index is built, which would otherwise share the cores with what is measured.
            app.session().recaller().recall(Recaller.Query.of("padding"));
            scrollAndFilter(window);
            writeToScreen(window, "Write to screen, " + Words.count(decisions, "decision"));
            idle(window);
        }
    }

    /// From before the write is sent until the end of the pulse that lays its row out.
    private void writeToScreen(TestWindow window, String label) {
        var table = (TableView<?>) window.find("#decisions");
        var awaited = new AtomicReference<>("");
        var shown = new LinkedBlockingQueue<Long>();
        Runnable look = () -> {
            if (!table.getItems().isEmpty()
                    && table.getItems().getFirst() instanceof Decision top
                    && awaited.get().equals(top.statement().chosen())) {
                awaited.set("");
                Platform.runLater(() -> shown.add(System.nanoTime()));
            }
        };
        onFx(() -> table.getScene().addPostLayoutPulseListener(look));
        var times = new ArrayList<Double>();
        for (int number = 0; number < WARM_UP + WRITES; number++) {
            Embedded decision = decision("A fresh decision " + Id.randomValue(), number);
            awaited.set(decision.decision().statement().chosen());
            long start = System.nanoTime();
            knowledge.addMissing(List.of(decision));
            times.add((window.until("the new row", () -> Optional.ofNullable(shown.poll())) - start) / 1e6);
            pause(Duration.ofMillis(random.nextInt(40)));
        }
        onFx(() -> table.getScene().removePostLayoutPulseListener(look));
        print(label, times.subList(WARM_UP, times.size()));
    }

    private void scrollAndFilter(TestWindow window) {
        var table = (TableView<?>) window.find("#decisions");
        var search = (TextField) window.find("#decision-search");
        Runnable scroll = () -> IntStream.range(0, 100).forEach(step -> {
            int jump = random.nextInt(50_000);
            onFx(() -> table.scrollTo(
                    (step % 20 == 0 ? jump : step * 3) % table.getItems().size()));
            pause(Duration.ofMillis(20));
        });
        Runnable filter = () -> Stream.of("invoice 12", "absent").forEach(text -> {
            IntStream.rangeClosed(1, text.length() + 1).forEach(typed -> {
                onFx(() -> search.setText(typed > text.length() ? "" : text.substring(0, typed)));
                pause(Duration.ofMillis(120));
            });
            window.click("Decision")
                    .seesIn("#sort", " to ")
                    .click("Agent")
                    .seesIn("#sort", "Agent")
                    .click("Confidence")
                    .seesIn("#sort", "confident");
        });
        scroll.run();
        filter.run();
        watch(window, "Scrolling", scroll);
        watch(window, "Filtering and sorting", filter);
        window.click("Added").seesIn("#sort", "est first");
        if (window.text("#sort").contains("Oldest")) {
            window.click("Added");
        }
        pause(Duration.ofSeconds(1));
    }

    /// Stores a real run's events again as a new run's, with a flood of streamed words, while the window shows it.
    private void burst(TestWindow window) {
        app.agents.edit(TestApp.ROUNDED);
        Trace real = app.run(TestApp.TASK).trace();
        int asked = real.of(AgentId.IMPLEMENT).events().stream()
                .filter(recorded -> recorded.event() instanceof RunEvent.Thinking thinking && thinking.prompt() != null)
                .findFirst()
                .orElseThrow()
                .sequence();
        List<RecordedEvent> opening = real.events().stream()
                .filter(recorded -> recorded.sequence() <= asked)
                .toList();
        var run = new RunId(Id.randomValue());
        runs.create(
                RunSummary.queued(run, project, RunRequest.of("A burst of events", "cli"), "benchmark", Instant.now()),
                Duration.ofMinutes(10));
        runs.markRunning(run, 1);
        opening.forEach(recorded -> runs.append(
                new RecordedEvent(run, recorded.sequence(), Instant.now(), recorded.agent(), recorded.event())));
        window.seesIn("#run-status", "Running").find("#model-words");
        int count = EVENTS_A_SECOND * BURST_SECONDS;
        long start = System.nanoTime();
        watch(window, "Burst", () -> {
            // A write waits for the disk, so each carries all the events that have fallen due since the last.
            for (int sent = 0; sent < count; ) {
                pause(Duration.ofNanos(start + (sent + 10) * 1_000_000_000L / EVENTS_A_SECOND - System.nanoTime()));
                int due = (int) Math.min(count, (System.nanoTime() - start) * EVENTS_A_SECOND / 1_000_000_000L);
                batches.append(IntStream.rangeClosed(sent + 1, due)
                        .mapToObj(number -> new RecordedEvent(
                                run,
                                asked + number,
                                Instant.now(),
                                AgentId.IMPLEMENT,
                                new RunEvent.Streamed(number == count ? "the-end" : word() + " ")))
                        .toList());
                sent = due;
            }
        });
        long written = System.nanoTime();
        window.seesIn("#model-words", "the-end");
        Figures.row(
                "Burst: events a second; ms until the last shows",
                count * 1e9 / (written - start),
                (System.nanoTime() - written) / 1e6);
        runs.end(run, new RunStore.Ending(RunStatus.CANCELLED, "", null, 1, List.of(), List.of(), Instant.now()));
    }

    private void longDiff(TestWindow window) {
        var run = new RunId(Id.randomValue());
        String diff = IntStream.range(0, DIFF_LINES / 2)
                .mapToObj(number ->
                        "-const %1$s%2$d = load('%3$s', %2$d); // %4$s\n+const %1$s%2$d = await fetch('%3$s', %2$d);\n"
                                .formatted(word(), number, word(), word()))
                .collect(joining("", "diff --git a/long.ts b/long.ts\n@@ -1,5000 +1,5000 @@\n", ""));
        runs.create(
                RunSummary.queued(run, project, RunRequest.of("A long change", "cli"), "benchmark", Instant.now()),
                Duration.ofMinutes(10));
        runs.append(new RecordedEvent(run, 1, Instant.now(), AgentId.IMPLEMENT, new RunEvent.Edited(1, diff)));
        runs.end(
                run,
                new RunStore.Ending(RunStatus.UNVERIFIED, "", null, 1, List.of(), List.of("long.ts"), Instant.now()));
        var rows = (ListView<?>) window.find("#diff");
        window.find(".code-keyword");
        Runnable scroll = () -> IntStream.range(0, 200).forEach(step -> {
            int row = step % 20 == 0 ? random.nextInt(DIFF_LINES) : step * 3;
            onFx(() -> rows.scrollTo(row));
            pause(Duration.ofMillis(20));
        });
        scroll.run();
        watch(window, "Scrolling a long diff", scroll);
    }

    private void idle(TestWindow window) {
        for (String page : List.of("runs", "agents")) {
            window.click("#tab-" + page);
            if (page.equals("runs")) {
                // Where a person leaves it: ready for the next task.
                window.click("#task");
            }
            pause(Duration.ofSeconds(6));
            Duration before = processorTime();
            pause(IDLE);
            Figures.row(
                    "Idle on " + page + ": % of a core, whole process",
                    100.0 * processorTime().minus(before).toMillis() / IDLE.toMillis());
        }
    }

    /// Times each pulse from its styling to its end, and how long input waits for the FX thread, which counts all
    /// other work on that thread and every pause for garbage too.
    private static void watch(TestWindow window, String label, Runnable work) {
        var pulses = new CopyOnWriteArrayList<Double>();
        var waits = new ArrayList<Double>();
        Runnable timer = () -> {
            long start = System.nanoTime();
            Platform.runLater(() -> pulses.add((System.nanoTime() - start) / 1e6));
        };
        onFx(() -> window.stage().getScene().addPreLayoutPulseListener(timer));
        CompletableFuture<?> working =
                CompletableFuture.runAsync(work, task -> Thread.ofPlatform().start(task));
        while (!working.isDone()) {
            long asked = System.nanoTime();
            waits.add((TestWindow.onFx(System::nanoTime) - asked) / 1e6);
            pause(Duration.ofMillis(10));
        }
        working.join();
        onFx(() -> window.stage().getScene().removePreLayoutPulseListener(timer));
        print(label + ": pulse", pulses);
        print(label + ": wait of input", waits);
    }

    private Embedded decision(String chosen, int number) {
        Decision rule = Known.rule("How is %s handled in case %d?".formatted(word(), number), chosen);
        var origin = new Origin(rule.origin().source(), "benchmark", Instant.now(), List.of(), List.of(), List.of());
        var placement = new Placement(
                project, false, new AgentId(number % 2 == 0 ? "api-agent" : "state-agent"), Placement.RoutedBy.ROUTER);
        float[] vector = new float[TestSearch.EMBEDDER.dimensions()];
        IntStream.range(0, vector.length).forEach(i -> vector[i] = random.nextFloat() - 0.5f);
        return new Embedded(
                new Decision(
                        rule.decisionId(),
                        rule.statement(),
                        origin,
                        placement,
                        rule.curation(),
                        Evidence.none(random.nextDouble()),
                        1,
                        origin.createdAt()),
                new Embedding(TestSearch.EMBEDDER.name(), Embedding.unit(vector)));
    }

    private String word() {
        return WORDS.get(random.nextInt(WORDS.size()));
    }

    private static void print(String label, List<Double> times) {
        List<Double> sorted = times.stream().sorted().toList();
        Figures.row(
                label,
                sorted.size(),
                sorted.get(sorted.size() / 2),
                sorted.get(sorted.size() * 95 / 100),
                sorted.getLast());
    }

    private static Duration processorTime() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow();
    }

    private static void onFx(Runnable action) {
        CompletableFuture.runAsync(action, FxThread::run).join();
    }

    private static void pause(Duration time) {
        long end = System.nanoTime() + time.toNanos();
        while (System.nanoTime() < end) {
            LockSupport.parkNanos(end - System.nanoTime());
        }
    }
}
