package dev.precedent.services.mongod;

import dev.precedent.model.PrecedentException;
import dev.precedent.services.Folders;
import dev.precedent.services.Ports;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;

/// The private server's files within a home.
record MongodHome(Folders folders) {
    static final String REPLICA_SET = "precedent";
    private static final String USER = "precedent";
    private static final int SECRET_BYTES = 32;
    private static final SecureRandom RANDOM = new SecureRandom();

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
        return secrets().resolve("mongodb.key");
    }

    /// Makes what a start needs. Secrets are kept, so that open connections survive a restart, and written afresh,
    /// because `mongod` refuses a key file that a copy or a restore has left readable by others.
    void prepare(int port) {
        try {
            Files.createDirectories(data(), ownerOnly("rwx------"));
            Files.createDirectories(secrets(), ownerOnly("rwx------"));
            for (Path file : List.of(keyFile(), passwordFile())) {
                write(file, read(file).orElseGet(MongodHome::newSecret));
            }
            write(secrets().resolve("mongodb.uri"), uri(port));
        } catch (IOException e) {
            throw PrecedentException.unavailable(
                    "Precedent cannot write its database in %s. Check the folder's owner and that the disk has room."
                            .formatted(folders.home()),
                    e);
        }
    }

    String key() {
        return require(keyFile());
    }

    String uri(int port) {
        return "mongodb://%s:%s@%s:%s/?replicaSet=%s"
                .formatted(USER, require(passwordFile()), Ports.LOOPBACK, port, REPLICA_SET);
    }

    private Path secrets() {
        return folders.home().resolve("secrets");
    }

    private Path passwordFile() {
        return secrets().resolve("mongodb.password");
    }

    private static String require(Path file) {
        return read(file)
                .orElseThrow(() -> PrecedentException.unavailable(
                        "%s is missing or damaged. Close every Precedent window and command; the next start replaces it."
                                .formatted(file)));
    }

    private static Optional<String> read(Path file) {
        try {
            return Optional.of(Files.readString(file).strip()).filter(secret -> secret.matches("\\p{Alnum}{16,1024}"));
        } catch (IOException _) {
            return Optional.empty();
        }
    }

    private void write(Path file, String secret) throws IOException {
        Path draft = Files.createTempFile(secrets(), "draft", null, ownerOnly("rw-------"));
        Files.move(Files.writeString(draft, secret), file, StandardCopyOption.ATOMIC_MOVE);
    }

    private static String newSecret() {
        byte[] secret = new byte[SECRET_BYTES];
        RANDOM.nextBytes(secret);
        return HexFormat.of().formatHex(secret);
    }

    /// On Windows, a user's data folder is private already.
    private FileAttribute<?>[] ownerOnly(String permissions) {
        return folders.home().getFileSystem().supportedFileAttributeViews().contains("posix")
                ? new FileAttribute<?>[] {
                    PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString(permissions))
                }
                : new FileAttribute<?>[0];
    }
}
