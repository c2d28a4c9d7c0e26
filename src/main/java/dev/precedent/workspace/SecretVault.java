package dev.precedent.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.precedent.model.Id;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/// What the stand-ins for one checkout's secrets stand for. It lies under the home, and never in the database.
final class SecretVault {
    /// One word, so that a file parses with it wherever it parsed with the secret.
    static final Pattern STAND_IN = Pattern.compile("__secret_[0-9a-f]{8}__");

    private static final String FOLDER = "masked";
    private static final String SALT = "salt";
    private static final Duration LIFE = Duration.ofDays(90);

    private final Path folder;
    private final Map<String, String> handedOut = new HashMap<>();

    SecretVault(Repository repository) {
        this.folder = repository.home().resolve(FOLDER).resolve(repository.key());
    }

    static void clearOld(Path home) {
        ScratchFolders.children(home.resolve(FOLDER)).forEach(vault -> ScratchFolders.deleteOlderThan(vault, LIFE));
    }

    String standInFor(String secret) {
        return handedOut.computeIfAbsent(secret, _ -> {
            String standIn = derive(secret);
            keep(standIn, secret);
            return standIn;
        });
    }

    /// The secret, or the stand-in itself if it is only text that looks like one.
    String reveal(String standIn) {
        Optional<String> secret = find(standIn);
        secret.ifPresent(this::standInFor);
        return secret.orElse(standIn);
    }

    /// The secrets that this vault has been asked to hide or reveal.
    Set<String> hidden() {
        return Set.copyOf(handedOut.keySet());
    }

    Optional<String> find(String standIn) {
        try {
            return Optional.of(Files.readString(folder.resolve(standIn)));
        } catch (NoSuchFileException _) {
            return Optional.empty();
        } catch (IOException e) {
            throw ScratchFolders.failure("read " + folder, e);
        }
    }

    /// Whether it was made for this checkout, as opposed to a teammate's.
    boolean made(String standIn) {
        return find(standIn).map(this::derive).equals(Optional.of(standIn));
    }

    void keep(String name, String content) {
        ScratchFolders.writeWhole(folder, name, content.getBytes(UTF_8));
    }

    /// Salted, so that nobody who reads a stand-in can try guesses against it.
    private String derive(String secret) {
        String salt = find(SALT).orElseGet(Id::randomValue);
        keep(SALT, salt);
        return "__secret_" + Id.derivedValue(salt, secret).substring(0, 8) + "__";
    }
}
