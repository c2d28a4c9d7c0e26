package dev.precedent.services;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.Optional;

/// The files of a home that only its owner may read.
public record SecretFiles(Folders folders) {
    private static final int BYTES = 32;
    private static final SecureRandom RANDOM = new SecureRandom();

    public Path file(String name) {
        return folder().resolve(name);
    }

    /// The file's secret, or a new one if it is missing or damaged. It is written afresh either way, because a copy
    /// or a restore may have left it readable by others.
    public String keep(String name) throws IOException {
        String secret = read(name).orElseGet(SecretFiles::random);
        write(name, secret);
        return secret;
    }

    public Optional<String> read(String name) {
        try {
            return Optional.of(Files.readString(file(name)).strip())
                    .filter(secret -> secret.matches("\\p{Alnum}{16,1024}"));
        } catch (IOException _) {
            return Optional.empty();
        }
    }

    public void write(String name, String secret) throws IOException {
        createPrivateFolder(folder());
        Path draft = Files.createTempFile(folder(), "draft", null, ownerOnly("rw-------"));
        Files.move(Files.writeString(draft, secret), file(name), StandardCopyOption.ATOMIC_MOVE);
    }

    public void createPrivateFolder(Path folder) throws IOException {
        Files.createDirectories(folder, ownerOnly("rwx------"));
    }

    private Path folder() {
        return folders.home().resolve("secrets");
    }

    private static String random() {
        byte[] secret = new byte[BYTES];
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
