package dev.precedent.testing;

import dev.precedent.model.Progress;
import dev.precedent.mongo.Database;
import dev.precedent.mongo.ReplicaSet;
import dev.precedent.services.Folders;
import dev.precedent.services.install.FileTrees;
import dev.precedent.services.install.Programs;
import dev.precedent.services.mongod.Mongod;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;

/// One real `mongod` for the whole test JVM, started as the product starts it, in a home of its own.
public final class TestMongo {
    private static final AtomicInteger DATABASES = new AtomicInteger();

    private TestMongo() {}

    /// An empty database that no other test uses. Close it.
    public static Database freshDatabase() {
        return open(freshName());
    }

    /// A connection of its own to the named database, as another process would have.
    public static Database open(String name) {
        return Database.open(TestMongo::uri, name);
    }

    public static String freshName() {
        return "test-" + DATABASES.incrementAndGet();
    }

    /// The shared server's connection string. A test that kills a server starts its own with [#join].
    public static String uri() {
        return Shared.MONGOD.uri();
    }

    /// A home with the user's own cache, so that programs are installed once.
    public static Folders folders(Path home) {
        return new Folders(home, Folders.from(System.getenv()).cache());
    }

    /// Joins or starts the private server of a home.
    public static Mongod join(Path home) {
        Folders folders = folders(home);
        return Mongod.join(folders, new Programs(folders, System.getenv()), ReplicaSet::advance, Progress.SILENT);
    }

    private static final class Shared {
        static final Mongod MONGOD = start();

        private static Mongod start() {
            try {
                Path home = Files.createTempDirectory("precedent-test-mongo");
                Mongod mongod = join(home);
                Runtime.getRuntime().addShutdownHook(new Thread(() -> discard(mongod, home)));
                return mongod;
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        /// Kills it, because a clean stop would first save data that is about to be deleted.
        private static void discard(Mongod mongod, Path home) {
            mongod.process().ifPresent(ProcessHandle::destroyForcibly);
            mongod.close();
            try {
                FileTrees.delete(home);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
