package dev.precedent.mongo;

import dev.precedent.model.Progress;
import dev.precedent.testing.TestMongo;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/// Leaves a database as the first release would have.
public final class FirstRelease {
    static final Format FORMAT = new Format(List.of());

    private FirstRelease() {}

    public static void store(Path backup, String databaseName) {
        try (Database database = Database.open(TestMongo::uri, databaseName, FORMAT)) {
            new MongoBackups(_ -> database, Optional::empty, _ -> {}, FORMAT).restore(backup, Progress.SILENT);
        }
    }
}
