package dev.precedent.services.mongod;

import dev.precedent.model.PrecedentException;
import dev.precedent.services.Folders;
import dev.precedent.services.Ports;
import dev.precedent.services.SecretFiles;
import java.io.IOException;
import java.nio.file.Path;

/// The private server's files within a home.
record MongodHome(Folders folders) {
    static final String REPLICA_SET = "precedent";
    private static final String USER = "precedent";
    private static final String KEY = "mongodb.key";
    private static final String PASSWORD = "mongodb.password";

    Path data() {
        return folders.home().resolve("mongodb");
    }

    Path state() {
        return folders.home().resolve("run").resolve("mongod");
    }

    Path log() {
        return folders.logs().resolve("mongod.log");
    }

    Path keyFile() {
        return secrets().file(KEY);
    }

    /// Makes what a start needs. Secrets are kept, so that open connections survive a restart, and written afresh,
    /// because `mongod` refuses a key file that a copy or a restore has left readable by others.
    void prepare(int port) {
        try {
            secrets().createPrivateFolder(data());
            secrets().keep(KEY);
            secrets().keep(PASSWORD);
            secrets().write("mongodb.uri", uri(port));
        } catch (IOException e) {
            throw PrecedentException.unavailable(
                    "Precedent cannot write its database in %s. Check the folder's owner and that the disk has room."
                            .formatted(folders.home()),
                    e);
        }
    }

    String key() {
        return require(KEY);
    }

    String uri(int port) {
        return "mongodb://%s:%s@%s:%s/?replicaSet=%s"
                .formatted(USER, require(PASSWORD), Ports.LOOPBACK, port, REPLICA_SET);
    }

    private SecretFiles secrets() {
        return new SecretFiles(folders);
    }

    private String require(String name) {
        return secrets()
                .read(name)
                .orElseThrow(() -> PrecedentException.unavailable(
                        "%s is missing or damaged. Close every Precedent window and command; the next start replaces it."
                                .formatted(secrets().file(name))));
    }
}
