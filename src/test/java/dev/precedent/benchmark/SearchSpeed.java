package dev.precedent.benchmark;

import dev.precedent.engine.api.Recaller;
import dev.precedent.engine.recall.HybridRecaller;
import dev.precedent.engine.recall.KnowledgeIndex;
import dev.precedent.engine.recall.LearningRouter;
import dev.precedent.formats.project.AgentFiles;
import dev.precedent.model.DecisionId;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Embedding;
import dev.precedent.model.knowledge.Statement;
import dev.precedent.model.project.Roster;
import dev.precedent.testing.Known;
import dev.precedent.testing.TestSearch;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Consumer;

/// Recall's and the router's times in a large store, embedding included.
final class SearchSpeed {
    /// Makes a copy's vector about as far from its original as a paraphrase's would be.
    private static final float NOISE = 0.03f;

    private static final int WARM_UP_ROUNDS = 2;

    private SearchSpeed() {}

    static void print(Store seeds, List<String> tasks, List<String> paragraphs, int size) {
        Roster roster = AgentFiles.builtIn();
        long heapBefore = heapInUse();
        try (KnowledgeIndex index = grown(seeds, size).index(TestSearch.EMBEDDER)) {
            Figures.heading(
                    String.format(Locale.ROOT, "At %,d decisions: p50, p95, and p95 of processor time, in ms", size));
            long start = System.nanoTime();
            index.load();
            double loading = (System.nanoTime() - start) / 1e9;
            var recaller = new HybridRecaller(index, () -> roster);
            var router = new LearningRouter(index, () -> roster);
            List<String> files = List.of("src/styles/card.scss", "src/components/Card.tsx");
            time("recall, one-line task", tasks, task -> recaller.recall(Recaller.Query.of(task)));
            time(
                    "recall, one-line task and two files",
                    tasks,
                    task -> recaller.recall(new Recaller.Query(task, files, null, 5)));
            time("recall, paragraph", paragraphs, text -> recaller.recall(Recaller.Query.of(text)));
            time("routing", tasks, task -> router.route(task, List.of()));
            Figures.row("indexing the snapshot, in s", loading);
            Figures.row("heap for decisions, vectors and index, in MB", (heapInUse() - heapBefore) / 1e6);
        }
    }

    /// Copies the seeds with their vectors disturbed, since embedding this many texts would take a quarter of an hour.
    private static Store grown(Store seeds, int size) {
        var random = new Random(1);
        var decisions = new ArrayList<Decision>();
        var vectors = new HashMap<DecisionId, Embedding>();
        for (int n = 0; n < size; n++) {
            Decision seed = seeds.decisions().get(n % seeds.decisions().size());
            Statement says = seed.statement();
            Decision copy = Known.from(
                    seed.origin().source(),
                    says.question() + " " + n,
                    says.chosen() + " " + n,
                    seed.origin().files());
            Embedding original = seeds.vectors().get(seed.decisionId());
            float[] vector = original.vector().clone();
            for (int i = 0; i < vector.length; i++) {
                vector[i] += NOISE * (float) random.nextGaussian();
            }
            decisions.add(copy);
            vectors.put(copy.decisionId(), new Embedding(original.model(), Embedding.unit(vector)));
        }
        return new Store(decisions, vectors);
    }

    private static void time(String label, List<String> texts, Consumer<String> call) {
        for (int round = 0; round < WARM_UP_ROUNDS; round++) {
            texts.forEach(call);
        }
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        var elapsed = new long[texts.size()];
        var onCore = new long[texts.size()];
        for (int i = 0; i < texts.size(); i++) {
            long start = System.nanoTime();
            long coreStart = threads.getCurrentThreadCpuTime();
            call.accept(texts.get(i));
            onCore[i] = threads.getCurrentThreadCpuTime() - coreStart;
            elapsed[i] = System.nanoTime() - start;
        }
        Figures.row(label, millis(elapsed, 50), millis(elapsed, 95), millis(onCore, 95));
    }

    private static double millis(long[] nanos, int percentile) {
        return Arrays.stream(nanos).sorted().toArray()[nanos.length * percentile / 100] / 1e6;
    }

    private static long heapInUse() {
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }
}
