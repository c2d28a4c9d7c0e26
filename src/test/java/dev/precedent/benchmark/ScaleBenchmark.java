package dev.precedent.benchmark;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.precedent.engine.api.Decisions;
import dev.precedent.engine.api.Precedent;
import dev.precedent.engine.api.Recaller;
import dev.precedent.engine.api.Rules;
import dev.precedent.engine.api.Session;
import dev.precedent.engine.api.Verdicts;
import dev.precedent.model.AgentId;
import dev.precedent.model.Progress;
import dev.precedent.model.knowledge.DecisionStatus;
import dev.precedent.model.knowledge.Judge;
import dev.precedent.model.knowledge.Result;
import dev.precedent.model.knowledge.Statement;
import dev.precedent.model.knowledge.Subject;
import dev.precedent.model.run.Run;
import dev.precedent.model.run.RunEvent;
import dev.precedent.search.RememberingEmbedder;
import dev.precedent.services.install.FileTrees;
import dev.precedent.testing.TestApp;
import dev.precedent.testing.TestSearch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeSet;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/// Grows one store through the given sizes, and prints a table of how fast and how large Precedent is at each. The
/// database and the embedding model are real, and the language model is scripted.
///
/// Arguments, in any order: sizes (1000 10000 100000), parts (recall runs verdicts memory growth), and `quick`, which
/// takes a tenth of the samples.
public final class ScaleBenchmark {
    private static final List<String> PARTS = List.of("recall", "runs", "verdicts", "memory", "growth");
    private static final String QUICK = "quick";
    private static final int FILES = 5_000;
    private static final int MOST_TIMED_ROWS = 5_000;
    private static final int WARM_RUNS = 5;
    private static final int TIMED_RUNS = 20;
    private static final int RUNS_IN_WINDOW = 3;
    private static final int GROWTH_ROUNDS = 5;
    private static final int RUNS_IN_A_ROUND = 100;

    /// A verdict regroups its agent's newest successes, and costs most once there are this many.
    private static final int PROVEN = 250;

    private final Path scratch;
    private final Site site;
    private final List<String> parts;
    private final boolean quick;
    private final Map<String, List<String>> rows = new LinkedHashMap<>();
    private int stored;
    private int tasksRun;

    private ScaleBenchmark(Path scratch, Site site, List<String> parts, boolean quick) {
        this.scratch = scratch;
        this.site = site;
        this.parts = parts;
        this.quick = quick;
    }

    record Row(@JsonUnwrapped Statement statement, List<String> scope) {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        List<String> named = Stream.of(arguments).filter(PARTS::contains).toList();
        List<Integer> given = Stream.of(arguments)
                .filter(argument -> argument.matches("[1-9]\\d{2,5}"))
                .map(Integer::valueOf)
                .toList();
        boolean quick = List.of(arguments).contains(QUICK);
        if (named.size() + given.size() + (quick ? 1 : 0) < arguments.length) {
            System.err.println("Give sizes from 100 to 999999, and any of: " + String.join(" ", PARTS) + " " + QUICK);
            System.exit(2);
        }
        List<Integer> sizes = given.isEmpty() ? List.of(1_000, 10_000, 100_000) : List.copyOf(new TreeSet<>(given));
        List<String> parts = named.isEmpty() ? PARTS : named;

        Path scratch = Files.createTempDirectory("scale-benchmark");
        try {
            if (!parts.equals(List.of("growth"))) {
                try (TestApp app = shop(scratch.resolve("large"), FILES)) {
                    new ScaleBenchmark(scratch, Site.of(app), parts, quick).printAt(sizes);
                }
            }
            if (parts.contains("growth")) {
                try (TestApp app = shop(scratch.resolve("small"), 0)) {
                    new ScaleBenchmark(scratch, Site.of(app), parts, quick).printGrowth();
                }
            }
        } finally {
            FileTrees.delete(scratch);
        }
    }

    private static TestApp shop(Path folder, int files) {
        var app = new TestApp(folder, TestSearch.EMBEDDER);
        Shop.stock(app.repo, files);
        Shop.script(app);
        return app;
    }

    private void measureAt(int size) throws IOException, InterruptedException {
        seedTo(size - samples(MOST_TIMED_ROWS));
        try (Precedent app = site.open(TestSearch.EMBEDDER)) {
            timeImport(app.open(site.repository(), Progress.SILENT), size);
        }
        try (Precedent app = site.open(TestSearch.EMBEDDER)) {
            Session session = app.open(site.repository(), Progress.SILENT);
            note(
                    "Loading the store, until the first recall, ms",
                    "%,.0f",
                    Timings.of(List.of("padding"), text -> session.recaller().recall(Recaller.Query.of(text)))
                            .percentile(50));
            if (parts.contains("recall")) {
                timeRecall(session.recaller(), session.rules());
            }
            if (parts.contains("verdicts")) {
                timeVerdictsOnDecisions(session);
            }
            if (parts.contains("runs") || parts.contains("verdicts")) {
                timeVerdicts(session.verdicts(), timeRuns(session));
            }
        }
        if (parts.contains("memory")) {
            Footprint window = Footprint.of(site, 1, samples(RUNS_IN_WINDOW));
            note(
                    "Memory with the window open, MB: at the end, peak",
                    "%,d, %,d",
                    window.rounds().getLast().resident(),
                    window.peak());
        }
    }

    /// An untimed import in bulk, which embeds each of 2,000 phrases once. The vectors are the same, minutes sooner.
    private void seedTo(int size) throws IOException {
        if (size > stored) {
            try (Precedent app = site.open(new RememberingEmbedder(TestSearch.EMBEDDER))) {
                importTo(size, app.open(site.repository(), Progress.SILENT), Progress.SILENT);
            }
        }
    }

    private void timeImport(Session session, int size) throws IOException {
        int count = size - stored;
        // Loading the store has its own row.
        session.recaller().recall(Recaller.Query.of("padding"));
        var reports = new CopyOnWriteArrayList<>(List.of(System.nanoTime()));
        importTo(size, session, (_, _, _) -> reports.add(System.nanoTime()));
        reports.add(System.nanoTime());
        long silence = IntStream.range(1, reports.size())
                .mapToLong(at -> reports.get(at) - reports.get(at - 1))
                .max()
                .orElseThrow();
        note("Import, decisions a second", "%,.0f", count * 1e9 / (reports.getLast() - reports.getFirst()));
        note("Import, longest wait for progress, s", "%.1f", silence / 1e9);
    }

    private void importTo(int size, Session session, Progress progress) throws IOException {
        Path file = scratch.resolve("decisions.jsonl");
        new ObjectMapper()
                .writer()
                .withRootValueSeparator("\n")
                .writeValues(file.toFile())
                .writeAll(IntStream.range(stored, size)
                        .mapToObj(number -> new Row(Shop.decision(number), Shop.scope(number)))
                        .toList())
                .close();
        stored += session.transfers().importFrom(List.of(file), progress).imported();
        if (stored != size) {
            throw new IllegalStateException("The import stopped at %d of %d".formatted(stored, size));
        }
    }

    private void timeRecall(Recaller recaller, Rules rules) {
        List<String> tasks = Shop.tasks();
        List<String> paragraphs = tasks.stream()
                .gather(Gatherers.windowSliding(12))
                .map(some -> String.join(". ", some))
                .limit(60)
                .toList();
        timeWarm("Recall, a one-line task", tasks, task -> recaller.recall(Recaller.Query.of(task)));
        timeWarm(
                "The rules for a task and two files",
                tasks,
                task -> rules.about(task, List.of("styles/card.scss", Shop.path(7))));
        timeWarm(
                "The rules for a path",
                IntStream.range(0, 1_000).mapToObj(Shop::path).toList(),
                path -> rules.about("", List.of(path)));
        timeWarm("Recall, a paragraph of twelve tasks", paragraphs, text -> recaller.recall(Recaller.Query.of(text)));
    }

    private void timeWarm(String label, List<String> texts, Consumer<String> call) {
        List<String> some = texts.subList(texts.size() - samples(texts.size()), texts.size());
        some.forEach(call);
        note(label, Timings.of(some, call));
    }

    private void timeVerdictsOnDecisions(Session session) {
        var filter = new Decisions.Filter(new AgentId("theme-system-agent"), DecisionStatus.ACTIVE, null);
        note(
                "Verdict on a decision",
                Timings.of(
                        session.decisions().list(filter, 0, samples(PROVEN)),
                        decision -> session.verdicts()
                                .give(Subject.of(decision.decisionId()), Judge.PERSON, Result.SUCCESS, null)));
    }

    /// From the call that starts a run until its result has been read back. Only the checks' own time is taken off: the
    /// scripted model answers at once, and the little that it takes counts as overhead.
    private List<Subject> timeRuns(Session session) {
        var runs = new ArrayList<Subject>();
        var overheads = new ArrayList<Double>();
        for (int number = 0; number < samples(WARM_RUNS) + samples(TIMED_RUNS); number++) {
            long start = System.nanoTime();
            Run run = Shop.run(session, tasksRun++);
            overheads.add(Timings.since(start)
                    - run.trace().all(RunEvent.Checked.class).stream()
                            .mapToLong(checked -> checked.result().millis())
                            .sum());
            runs.add(Subject.of(run.summary().runId()));
        }
        note("A run's own overhead, 5,000 files", new Timings(overheads.subList(samples(WARM_RUNS), overheads.size())));
        return runs;
    }

    private void timeVerdicts(Verdicts verdicts, List<Subject> runs) {
        note(
                "Verdict on a run: Worked",
                Timings.of(runs, run -> verdicts.give(run, Judge.PERSON, Result.SUCCESS, null)));
        note(
                "Verdict on a run: Failed, with a note",
                Timings.of(
                        runs,
                        run -> verdicts.give(
                                run, Judge.PERSON, Result.FAILURE, Shop.choice(stored + runs.indexOf(run) * 41))));
    }

    private void printGrowth() throws IOException, InterruptedException {
        int runs = samples(RUNS_IN_A_ROUND);
        seedTo(samples(1_000));
        List<Footprint.Round> rounds = Footprint.of(site, GROWTH_ROUNDS, runs).rounds();
        System.out.println();
        printHeader(
                "Runs in one window",
                IntStream.rangeClosed(1, GROWTH_ROUNDS)
                        .mapToObj(round -> round * runs)
                        .toList());
        printRow(
                "Memory, MB",
                rounds.stream().map(round -> "" + round.resident()).toList());
        printRow(
                "Heap in use after a collection, MB",
                rounds.stream().map(round -> "" + round.heap()).toList());
    }

    private int samples(int inFull) {
        return quick ? Math.ceilDiv(inFull, 10) : inFull;
    }

    private void note(String label, Timings times) {
        note(label + ", ms: p50, p95", "%s", times.spread());
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation is not on the class path.
    private void note(String label, String format, Object... figures) {
        String cell = String.format(Locale.ROOT, format, figures);
        System.err.printf(Locale.ROOT, "%,7d  %s: %s%n", stored, label, cell);
        rows.computeIfAbsent(label, _ -> new ArrayList<>()).add(cell);
    }

    private void printAt(List<Integer> sizes) throws IOException, InterruptedException {
        for (int size : sizes) {
            measureAt(size);
        }
        printHeader("Decisions", sizes);
        rows.forEach(ScaleBenchmark::printRow);
    }

    private static void printHeader(String label, List<Integer> counts) {
        printRow(
                label,
                counts.stream()
                        .map(count -> String.format(Locale.ROOT, "%,d", count))
                        .toList());
        System.out.println("|---|" + "--:|".repeat(counts.size()));
    }

    private static void printRow(String label, List<String> cells) {
        System.out.println("| " + label + " | " + String.join(" | ", cells) + " |");
    }
}
