package dev.precedent.benchmark;

import dev.precedent.engine.api.Backups;
import dev.precedent.model.Progress;
import dev.precedent.model.ProjectId;
import dev.precedent.mongo.Database;
import dev.precedent.mongo.MongoBackups;
import dev.precedent.mongo.Samples;
import dev.precedent.testing.TestMongo;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;

/// Times a backup, a restore into an empty database, and the same restore again. Its argument is the number of
/// decisions. Run it with a small heap to see that memory does not grow with them.
public final class BackupBenchmark {
    private BackupBenchmark() {}

    public static void main(String[] args) throws IOException {
        Path file = Files.createTempFile("precedent", ".backup");
        try (Database full = TestMongo.freshDatabase();
                Database empty = TestMongo.freshDatabase()) {
            Samples.fill(full, new ProjectId("benchmark"), Integer.parseInt(args[0]));
            time("Backup", () -> backups(full).backUp(file, true, Progress.SILENT));
            time("Restore", () -> backups(empty).restore(file, Progress.SILENT));
            time("Again", () -> backups(empty).restore(file, Progress.SILENT));
        } finally {
            Files.delete(file);
        }
    }

    private static Backups backups(Database database) {
        return new MongoBackups(_ -> database, Optional::empty, _ -> {});
    }

    private static void time(String step, Supplier<Record> work) {
        var watch = Stopwatch.start();
        Record result = work.get();
        System.out.printf("%s: %d ms, %d of processor; %s%n", step, watch.millis(), watch.processorMillis(), result);
    }
}
