package dev.precedent.benchmark;

import dev.precedent.engine.knowledge.ActedRun;
import dev.precedent.engine.knowledge.Desk;
import dev.precedent.engine.knowledge.Intake;
import dev.precedent.model.AgentId;
import dev.precedent.model.DecisionId;
import dev.precedent.model.Progress;
import dev.precedent.model.knowledge.Curation;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.DecisionStatus;
import dev.precedent.model.knowledge.Source;
import dev.precedent.model.knowledge.Statement;
import dev.precedent.services.install.FileTrees;
import dev.precedent.testing.TestMongo;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/// How fast decisions are imported and verdicts recorded as the store grows, on a real database with the real embedder.
///
/// Arguments: the store's sizes, ascending. The decisions are generated, and the runs are acted out with no model.
public final class KnowledgeBenchmark {
    private static final int RUNS_PER_SIZE = 100;
    private static final List<String> ASPECTS =
            words("padding colour caching retries logging naming paging validation storage layout");
    private static final List<String> PARTS =
            words("card dialog invoice account search upload report chart profile checkout queue");
    private static final List<String> MEANS = words("token helper hook service reducer gateway schema mixin adapter");

    private final Desk desk;
    private final Random random = new Random(1);
    private final List<DecisionId> imported = new ArrayList<>();

    private KnowledgeBenchmark(Desk desk) {
        this.desk = desk;
    }

    public static void main(String[] arguments) throws IOException {
        System.setProperty("ai.djl.offline", "true");
        Path folder = Files.createTempDirectory("knowledge-benchmark");
        try (Desk desk = Desk.in(folder, TestMongo.freshName())) {
            var benchmark = new KnowledgeBenchmark(desk);
            desk.rule("Is everything loaded?", "It is now");
            System.out.println(
                    "imported  per second | p50 and p95 in ms: Worked | changed to Failed with a note | ledger, per run");
            for (String size : arguments.length == 0 ? List.of("1000", "10000") : List.of(arguments)) {
                benchmark.measureAt(Integer.parseInt(size));
            }
        } finally {
            FileTrees.delete(folder);
        }
    }

    private void measureAt(int size) {
        List<Intake.Draft> drafts =
                IntStream.range(imported.size(), size).mapToObj(this::draft).toList();
        double importMillis = millis(() -> desk.wiring.intake().add(drafts, Progress.SILENT));
        drafts.forEach(draft -> imported.add(draft.id()));
        var ledger = new ArrayList<Double>();
        var worked = new ArrayList<Double>();
        var failed = new ArrayList<Double>();
        for (int n = 0; n < RUNS_PER_SIZE; n++) {
            ActedRun run = desk.start("Change the %s of the %s, item %d".formatted(any(ASPECTS), any(PARTS), size + n));
            Decision[] cited = Stream.generate(() -> desk.decisions.get(any(imported)))
                    .limit(3)
                    .toArray(Decision[]::new);
            ledger.add(millis(() -> act(run, cited)));
            worked.add(millis(() -> desk.worked(run.subject)));
            if (n % 4 == 0) {
                failed.add(millis(() -> desk.failed(run.subject, "Never bypass the " + any(MEANS))));
            }
        }
        System.out.printf(
                Locale.ROOT,
                "%,8d  %10.0f | %25s | %29s | %s%n",
                size,
                drafts.size() * 1000 / importMillis,
                spread(worked),
                spread(failed),
                spread(ledger));
    }

    private void act(ActedRun run, Decision[] cited) {
        run.decide(AgentId.RESEARCH, "Change card.scss");
        run.decide("Go through the " + any(MEANS), cited);
        run.decide(AgentId.IMPLEMENT, "Changed card.scss", cited);
        run.decide(AgentId.VERIFY, "Accept the change");
        run.write("gap: $" + any(MEANS) + ";").verified();
    }

    private Intake.Draft draft(int number) {
        var statement = new Statement(
                "How is %s handled in the %s, case %d?".formatted(any(ASPECTS), any(PARTS), number),
                "Use the shared %s of the %s".formatted(any(MEANS), any(PARTS)),
                "");
        return new Intake.Draft(
                DecisionId.random(),
                statement,
                new Source(Source.Kind.IMPORT, null),
                null,
                Curation.declared(DecisionStatus.ACTIVE));
    }

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static double millis(Runnable work) {
        long start = System.nanoTime();
        work.run();
        return (System.nanoTime() - start) / 1e6;
    }

    private static String spread(List<Double> times) {
        List<Double> sorted = times.stream().sorted().toList();
        return String.format(
                Locale.ROOT, "%.0f, %.0f", sorted.get(sorted.size() / 2), sorted.get(sorted.size() * 95 / 100));
    }

    private static List<String> words(String text) {
        return List.of(text.split(" "));
    }
}
