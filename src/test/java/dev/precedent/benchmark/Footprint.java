package dev.precedent.benchmark;

import static java.util.Objects.requireNonNull;

import dev.precedent.app.ServerWiring;
import dev.precedent.engine.api.Precedent;
import dev.precedent.engine.api.Session;
import dev.precedent.model.Progress;
import dev.precedent.model.knowledge.Judge;
import dev.precedent.model.knowledge.Result;
import dev.precedent.model.knowledge.Subject;
import dev.precedent.model.run.Run;
import dev.precedent.testing.TestSearch;
import dev.precedent.ui.TestWindow;
import dev.precedent.ui.base.Preferences;
import java.io.BufferedReader;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.scene.control.TableView;

/// The memory of a process that has nothing in it but the app and its window. It needs Linux, for `/proc`.
///
/// @param rounds the state after each round of runs
/// @param peak the most megabytes that were in memory at any time
record Footprint(List<Round> rounds, long peak) {
    /// Set by `.scripts/benchmark` to the flags that the launcher gives the window.
    private static final String WINDOW_FLAGS = "window.flags";

    /// Megabytes in memory, and then those of the heap that a forced collection leaves, where a leak would show.
    record Round(long resident, long heap) {}

    /// Starts a process with the flags of the window's launcher, which opens the project and does rounds of runs.
    static Footprint of(Site site, int rounds, int runsInARound) throws IOException, InterruptedException {
        var command =
                new ArrayList<>(List.of(ProcessHandle.current().info().command().orElseThrow()));
        command.addAll(List.of(
                requireNonNull(System.getProperty(WINDOW_FLAGS), WINDOW_FLAGS).split(" ")));
        if (!hasDisplay()) {
            command.addAll(List.of("-Dglass.platform=Headless", "-Dprism.order=sw"));
        }
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), Footprint.class.getName()));
        command.addAll(List.of(site.repository().toString(), "" + rounds, "" + runsInARound));
        var builder = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT);
        builder.environment().putAll(site.env());
        Process window = builder.start();
        try (BufferedReader lines = window.inputReader()) {
            List<Long> figures = lines.lines().map(Long::valueOf).toList();
            if (window.waitFor() != 0) {
                throw new IllegalStateException("The window's process failed");
            }
            return new Footprint(
                    IntStream.range(0, rounds)
                            .mapToObj(at -> new Round(figures.get(2 * at), figures.get(2 * at + 1)))
                            .toList(),
                    figures.getLast());
        } finally {
            window.destroy();
        }
    }

    private static boolean hasDisplay() {
        return System.getenv("DISPLAY") != null;
    }

    public static void main(String[] arguments) throws IOException {
        var _ = ProcessHandle.current()
                .parent()
                .orElseThrow()
                .onExit()
                .thenRun(() -> Runtime.getRuntime().halt(1));
        var site = new Site(Path.of(arguments[0]), System.getenv());
        int runsInARound = Integer.parseInt(arguments[2]);
        try (Precedent app = site.open(TestSearch.EMBEDDER);
                TestWindow window = openWindow(app, site)) {
            Session session = app.open(site.repository(), Progress.SILENT);
            var table = (TableView<?>) window.click("#tab-decisions").find("#decisions");
            window.until("the decisions", () -> Optional.of(table.getItems()).filter(rows -> !rows.isEmpty()));
            window.click("#tab-agents").click("#tab-runs");

            for (int number = 1; number <= Integer.parseInt(arguments[1]) * runsInARound; number++) {
                Run run = Shop.run(session, number);
                session.verdicts().give(Subject.of(run.summary().runId()), Judge.PERSON, Result.SUCCESS, null);
                if (number % runsInARound == 0) {
                    System.out.println(megabytes("VmRSS"));
                    System.gc();
                    System.out.println(ManagementFactory.getMemoryMXBean()
                                    .getHeapMemoryUsage()
                                    .getUsed()
                            / 1_000_000);
                }
            }
            System.out.println(megabytes("VmHWM"));
        } finally {
            Platform.exit();
        }
    }

    private static TestWindow openWindow(Precedent app, Site site) {
        Preferences remembered = Preferences.in(app.home());
        remembered.put("set-up", true);
        remembered.save();
        return new TestWindow(app, site.repository(), false, new ServerWiring(site.env())::serveWindow);
    }

    private static long megabytes(String field) throws IOException {
        String line = Files.readAllLines(Path.of("/proc/self/status")).stream()
                .filter(each -> each.startsWith(field + ":"))
                .findFirst()
                .orElseThrow();
        return Long.parseLong(line.replaceAll("\\D", "")) * 1_024 / 1_000_000;
    }
}
