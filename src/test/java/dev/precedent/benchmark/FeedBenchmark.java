package dev.precedent.benchmark;

import dev.precedent.engine.api.Live;
import dev.precedent.model.ProjectId;
import dev.precedent.model.live.Change;
import dev.precedent.model.live.Following;
import dev.precedent.model.live.Following.Topic;
import dev.precedent.model.live.Subscription;
import dev.precedent.mongo.Database;
import dev.precedent.mongo.MongoLive;
import dev.precedent.mongo.Samples;
import dev.precedent.testing.TestMongo;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Arrays;
import java.util.concurrent.LinkedBlockingQueue;

/// Measures the change feed on a private server: snapshots, the delay from a write to its follower, and idling.
///
/// Its one argument is the number of decisions.
final class FeedBenchmark {
    private static final ProjectId PROJECT = new ProjectId("benchmark");
    private static final int WRITES = 300;
    private static final Duration IDLE = Duration.ofSeconds(20);

    private FeedBenchmark() {}

    public static void main(String[] arguments) throws InterruptedException {
        int count = arguments.length == 0 ? 100_000 : Integer.parseInt(arguments[0]);
        try (Database database = TestMongo.freshDatabase();
                var live = new MongoLive(database, PROJECT, InstantSource.system())) {
            Samples.fill(database, PROJECT, count);
            snapshot(live, "without vectors", Following.VISIBLE);
            snapshot(live, "with vectors", Following.to(Topic.KNOWLEDGE, Topic.EMBEDDINGS));
            delayAndIdling(live);
        }
    }

    private static void snapshot(Live live, String label, Following following) throws InterruptedException {
        var changes = new LinkedBlockingQueue<Change>();
        long heap = liveHeap();
        long start = System.nanoTime();
        Duration cpu = cpu();
        try (Subscription _ = live.follow(following, (change, _) -> changes.add(change))) {
            var snapshot = (Change.Snapshot) changes.take();
            System.out.printf(
                    "Snapshot %s: %,d ms, %,d ms of this process's CPU, %,d MB held, %,d decisions%n",
                    label,
                    (System.nanoTime() - start) / 1_000_000,
                    cpu().minus(cpu).toMillis(),
                    (liveHeap() - heap) >> 20,
                    snapshot.decisions().size());
        }
    }

    private static void delayAndIdling(Live live) throws InterruptedException {
        var changes = new LinkedBlockingQueue<Change>();
        try (Subscription _ = live.follow(Following.to(Topic.RUNS), (change, _) -> changes.add(change))) {
            changes.take();
            double[] millis = new double[WRITES];
            for (int i = 0; i < WRITES; i++) {
                long start = System.nanoTime();
                live.announce("benchmark", "write", "");
                changes.take();
                millis[i] = (System.nanoTime() - start) / 1e6;
            }
            Arrays.sort(millis);
            System.out.printf(
                    "Write to follower: p50 %.1f ms, p95 %.1f ms%n", millis[WRITES / 2], millis[WRITES * 95 / 100]);

            Duration before = cpu();
            Thread.sleep(IDLE);
            System.out.printf(
                    "Idle: %.2f%% of a core%n", 100.0 * cpu().minus(before).toMillis() / IDLE.toMillis());
        }
    }

    private static Duration cpu() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow();
    }

    private static long liveHeap() {
        System.gc();
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }
}
