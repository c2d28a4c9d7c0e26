package dev.precedent.services;

import dev.precedent.model.PrecedentException;
import dev.precedent.model.setup.Platform;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import java.util.Optional;

/// Where Precedent keeps things. Neither folder need exist yet.
///
/// @param home the data folder: database, worktrees, logs and secrets
/// @param cache installed programs and models, shared by all of the user's homes
public record Folders(Path home, Path cache) {
    private static final String NAME = "precedent";
    private static final int STICKY = 1 << 9;

    public static Folders from(Map<String, String> env) {
        return from(env, Platform.current());
    }

    static Folders from(Map<String, String> env, Platform platform) {
        Path user = absolute(env, "HOME").orElseGet(() -> Path.of(System.getProperty("user.home")));
        Path local = absolute(env, "LOCALAPPDATA").orElse(user.resolve("AppData", "Local"));
        Folders usual = switch (platform) {
            case LINUX -> new Folders(user.resolve(".local", "share", NAME), user.resolve(".cache", NAME));
            case MAC ->
                new Folders(
                        user.resolve("Library", "Application Support", NAME), user.resolve("Library", "Caches", NAME));
            case WINDOWS -> new Folders(local.resolve(NAME, "data"), local.resolve(NAME, "cache"));
        };
        Path home = chosenHome(env, user)
                .or(() -> absolute(env, "XDG_DATA_HOME").map(data -> data.resolve(NAME)))
                .orElse(usual.home);
        return new Folders(
                home,
                absolute(env, "XDG_CACHE_HOME")
                        .map(cache -> cache.resolve(NAME))
                        .orElse(usual.cache));
    }

    /// Makes the data folder, and closes it to other users: it holds copies of the developer's files. On Windows, a
    /// user's data folder is private already.
    public void claimHome() {
        try {
            Files.createDirectories(home);
            if (home.getFileSystem().supportedFileAttributeViews().contains("unix")) {
                if (((int) Files.getAttribute(home, "unix:mode") & STICKY) != 0) {
                    throw PrecedentException.badInput(
                            "All users share %s. Set PRECEDENT_HOME to a folder of its own.".formatted(home));
                }
                Files.setPosixFilePermissions(home, PosixFilePermissions.fromString("rwx------"));
            }
        } catch (IOException _) {
            throw PrecedentException.badInput(
                    "Precedent cannot make %s a folder of yours alone. Take it over with chown, or set PRECEDENT_HOME to one that you own."
                            .formatted(home));
        }
    }

    public Path logs() {
        return home.resolve("logs");
    }

    /// Precedent's own, as against its programs'.
    public Path log() {
        return logs().resolve("precedent.log");
    }

    /// An editor's MCP settings pass `~` on as it was typed, with no shell to expand it.
    private static Optional<Path> chosenHome(Map<String, String> env, Path user) {
        return Optional.ofNullable(env.get("PRECEDENT_HOME"))
                .filter(value -> !value.isBlank())
                .map(value -> value.equals("~") || value.startsWith("~/") || value.startsWith("~" + File.separator)
                        ? Path.of(user + value.substring(1))
                        : Path.of(value))
                .map(path -> path.toAbsolutePath().normalize());
    }

    /// The XDG specification has empty and relative values ignored.
    private static Optional<Path> absolute(Map<String, String> env, String name) {
        return Optional.ofNullable(env.get(name)).map(Path::of).filter(Path::isAbsolute);
    }
}
