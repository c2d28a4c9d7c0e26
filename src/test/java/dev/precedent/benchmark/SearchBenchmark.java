package dev.precedent.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/// Prints the figures for routing and recall beside their baselines. `docs/benchmarks.md` gives the method.
public final class SearchBenchmark {
    private SearchBenchmark() {}

    public static void main(String[] args) throws IOException {
        if (args.length != 1 || !Files.isRegularFile(Path.of(args[0], "routing.jsonl"))) {
            System.err.println(
                    "Give the folder that holds routing.jsonl, recall/corpus.jsonl and recall/queries.jsonl.");
            System.exit(2);
        }
        var routing = new RoutingQuality(Path.of(args[0], "routing.jsonl"));
        routing.print();

        List<RecallSet> sets = RecallSet.read(Path.of(args[0], "recall"));
        sets.forEach(RecallQuality::hits);

        List<Lesson> lessons = Lesson.all();
        Store rules = Store.of(lessons.stream().map(Lesson::rule).toList()).routed();
        Store texts = sets.stream().map(RecallSet::store).reduce(Store::plus).orElseThrow();
        RecallQuality.lessons(lessons, rules, texts);
        RecallQuality.languages();
        RecallQuality.abstention(sets, rules);
    }
}
