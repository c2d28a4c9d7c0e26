package dev.precedent.services.mongod;

import dev.precedent.model.Progress;
import dev.precedent.services.Folders;
import dev.precedent.services.SharedProcess;
import dev.precedent.services.install.CondaProgram;
import dev.precedent.services.install.Programs;
import java.util.Optional;

/// A share in the home's private MongoDB: a one-node replica set on loopback that only the home's owner can use.
public final class Mongod implements AutoCloseable {
    public static final CondaProgram PROGRAM = new CondaProgram("MongoDB", "mongod", "mongodb=8.0");

    private final SharedProcess process;
    private final MongodHome home;

    /// The part of a start that needs a driver: electing the node, and giving it its user.
    @FunctionalInterface
    public interface Bootstrap {
        /// Takes whichever steps remain, and returns whether the node is ready. It is called until it is.
        ///
        /// @param key the key file's content, with which the set's members sign in
        /// @param uri how clients will connect: it names the address, the set, the user and the password
        boolean advance(String key, String uri);
    }

    private Mongod(SharedProcess process, MongodHome home) {
        this.process = process;
        this.home = home;
    }

    /// Joins the running server, or installs and starts it.
    public static Mongod join(Folders folders, Programs programs, Bootstrap bootstrap, Progress progress) {
        var home = new MongodHome(folders);
        var program = new MongodProgram(home, () -> programs.require(PROGRAM, progress), bootstrap);
        return new Mongod(SharedProcess.join(home.state(), home.log(), program), home);
    }

    /// The port of the home's server, if it is running now.
    public static Optional<Integer> runningPort(Folders folders) {
        return SharedProcess.runningPort(new MongodHome(folders).state());
    }

    /// The connection string, password included. Starts the server again if it has died.
    public String uri() {
        return home.uri(process.ensureRunning());
    }

    /// The server's process, unless it has died.
    public Optional<ProcessHandle> process() {
        return process.process();
    }

    @Override
    public void close() {
        process.close();
    }
}
