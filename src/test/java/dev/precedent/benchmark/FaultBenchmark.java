package dev.precedent.benchmark;

import dev.precedent.faults.Crowd;
import dev.precedent.faults.Kills;
import dev.precedent.faults.Tally;
import dev.precedent.services.install.FileTrees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import javafx.application.Platform;

/// Deals kills and prints what happened, or fails and keeps the homes: `private|nodes|shards KILLS [SEED]`. With
/// `crowd ROUNDS` it starts eight processes at once instead.
public final class FaultBenchmark {
    /// MongoDB's default, which is as long as a run's lease.
    private static final Duration ELECTION = Duration.ofSeconds(10);

    private FaultBenchmark() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        if (arguments.length < 2) {
            throw new IllegalArgumentException("Give private, nodes, shards or crowd, then how many, and any seed.");
        }
        System.setProperty("glass.platform", "Headless");
        System.setProperty("prism.order", "sw");
        long seed = arguments.length > 2 ? Long.parseLong(arguments[2]) : 1;
        Path scratch = Files.createTempDirectory("precedent-faults");
        System.err.println("Working in " + scratch);
        int count = Integer.parseInt(arguments[1]);
        try {
            System.out.println(
                    switch (arguments[0]) {
                        case "private" -> deal(Kills.alone(scratch, seed), count);
                        case "nodes" -> deal(Kills.onReplicaSet(scratch, ELECTION, seed), count);
                        case "shards" -> deal(Kills.onShards(scratch, seed), count);
                        case "crowd" -> Crowd.gather(scratch, count);
                        default -> throw new IllegalArgumentException("There is no set-up called " + arguments[0]);
                    });
        } finally {
            Platform.exit();
        }
        System.out.println("\nNothing acknowledged was lost or doubled.");
        FileTrees.delete(scratch);
    }

    private static Tally deal(Kills kills, int count) throws InterruptedException {
        try (kills) {
            return kills.deal(count);
        }
    }
}
