package dev.precedent.app;

import dev.precedent.model.Cancelled;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.Progress;
import dev.precedent.model.setup.Part;
import dev.precedent.mongo.Database;
import dev.precedent.mongo.ReplicaSet;
import dev.precedent.mongo.ScratchDatabase;
import dev.precedent.services.Folders;
import dev.precedent.services.Ports;
import dev.precedent.services.install.Programs;
import dev.precedent.services.mongod.Mongod;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/// One process's way to the database: the one that `PRECEDENT_MONGO_URI` names, or else the home's private server.
public final class DatabaseWiring implements AutoCloseable {
    private static final String URI_SETTING = "PRECEDENT_MONGO_URI";
    private static final String PART = "mongodb";

    private final Folders folders;
    private final Programs programs;
    private final Optional<String> sharedUri;
    private final String name;
    private final ReentrantLock opening = new ReentrantLock();
    private @Nullable Mongod mongod;
    private @Nullable Database database;
    private boolean closed;

    public DatabaseWiring(Folders folders, Map<String, String> env) {
        this(folders, env, Database.NAME);
    }

    public DatabaseWiring(Folders folders, Map<String, String> env, String name) {
        this.folders = folders;
        this.programs = new Programs(folders, env);
        this.sharedUri =
                Optional.ofNullable(env.get(URI_SETTING)).map(String::strip).filter(uri -> !uri.isEmpty());
        this.name = name;
    }

    /// The database, installed and started on first use. A private server that dies is started again.
    public Database open(Progress progress) {
        return inTurn(() -> {
            if (database == null) {
                database = Database.open(
                        sharedUri.isPresent() ? sharedUri::orElseThrow : privateServer(progress)::uri, name);
            }
            return database;
        });
    }

    /// An installation must wait for somebody who shows its progress.
    void openIfInstalled() {
        inTurn(() -> !closed
                        && (sharedUri.isPresent()
                                || programs.find(Mongod.PROGRAM).isPresent())
                ? Optional.of(open(Progress.SILENT))
                : Optional.empty());
    }

    /// A throw-away database. The same label opens the same one. It is always on the private server, because a team's
    /// roles cover only the shared database.
    ScratchDatabase openScratch(String label, Progress progress) {
        return ScratchDatabase.open(inTurn(() -> privateServer(progress))::uri, label);
    }

    /// The doctor's report. Installs and starts nothing.
    public Part check() {
        return sharedUri.map(this::checkShared).orElseGet(this::checkPrivate);
    }

    /// Installs the server if it is missing, and proves that it starts.
    public Part install(Progress progress) {
        try {
            open(progress);
            return check();
        } catch (PrecedentException e) {
            return new Part(PART, false, "The database could not be opened", e.getMessage());
        }
    }

    @Override
    public void close() {
        opening.lock();
        try {
            closed = true;
            if (database != null) {
                database.close();
            }
            if (mongod != null) {
                mongod.close();
            }
        } finally {
            opening.unlock();
        }
    }

    private <T> T inTurn(Supplier<T> work) {
        try {
            opening.lockInterruptibly();
        } catch (InterruptedException e) {
            throw Cancelled.by(e);
        }
        try {
            return work.get();
        } finally {
            opening.unlock();
        }
    }

    private Mongod privateServer(Progress progress) {
        if (mongod == null) {
            mongod = Mongod.join(folders, programs, ReplicaSet::advance, progress);
        }
        return mongod;
    }

    private Part checkShared(String uri) {
        try {
            return new Part(PART, true, Database.inspect(uri, name) + ", from " + URI_SETTING, null);
        } catch (PrecedentException e) {
            return new Part(PART, false, "The server in " + URI_SETTING + " cannot be used", e.getMessage());
        }
    }

    private Part checkPrivate() {
        String state = Mongod.runningPort(folders)
                .map(port -> "running on " + Ports.LOOPBACK + ":" + port)
                .orElse("starts when it is needed");
        return programs.find(Mongod.PROGRAM)
                .map(executable -> new Part(PART, true, executable + ", " + state, null))
                .orElseGet(() -> new Part(PART, false, "MongoDB is not installed", "Run `precedent setup`."));
    }
}
