package dev.precedent.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.precedent.model.Cancelled;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.setup.SearchPath;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/// Runs git in one folder, without hooks and whatever `GIT_*` variables this process inherited.
final class Git {
    /// These say where git and its configuration are. The others redirect it to another repository, index or format.
    private static final Set<String> HARMLESS_VARIABLES = Set.of(
            "GIT_EXEC_PATH",
            "GIT_CONFIG_GLOBAL",
            "GIT_CONFIG_SYSTEM",
            "GIT_CONFIG_NOSYSTEM",
            "GIT_CEILING_DIRECTORIES");

    /// Given a bare name, Windows would look first in the working directory, which may be a stranger's repository.
    private static final String PROGRAM =
            SearchPath.of(System.getenv()).find("git").map(Path::toString).orElse("git");

    private static final List<String> COMMAND = List.of(
            PROGRAM,
            "-c",
            "core.longpaths=true",
            "-c",
            "core.hooksPath=/dev/null",
            "-c",
            "core.fsmonitor=false",
            "-c",
            "core.quotePath=false");

    /// Reading a pipe cannot be interrupted, so other threads do it while the caller waits.
    private static final Executor PIPES = Executors.newCachedThreadPool(
            Thread.ofPlatform().daemon().name("git-pipe").factory());

    private final Path folder;
    private final Map<String, String> variables;

    private Git(Path folder, Map<String, String> variables) {
        this.folder = folder;
        this.variables = variables;
    }

    /// For reading the developer's repository. Their configuration holds, since it says what is ignored.
    static Git reading(Path folder) {
        return new Git(
                folder,
                Map.of(
                        "LC_ALL",
                        "C",
                        "GIT_OPTIONAL_LOCKS",
                        "0",
                        "GIT_NO_LAZY_FETCH",
                        "1",
                        "GIT_NO_REPLACE_OBJECTS",
                        "1"));
    }

    /// For Precedent's own folders, where the developer's configuration has no say.
    static Git isolated(Path folder) {
        return reading(folder).with("GIT_CONFIG_GLOBAL", "/dev/null").with("GIT_CONFIG_NOSYSTEM", "1");
    }

    /// For plain files. With no repository, git leaves attributes aside and takes the bytes as they are.
    static Git withoutRepository(Path folder) {
        return isolated(folder).with("GIT_DIR", folder.resolveSibling("no-repository"));
    }

    /// Merges into `result` what `other` changed since `base`, and returns whether that went without a conflict.
    boolean merge(Path result, Path base, Path other) {
        return attempt("merge-file", result.toString(), base.toString(), other.toString())
                .succeeded();
    }

    Git with(String variable, Object value) {
        var more = new HashMap<>(variables);
        more.put(variable, value.toString());
        return new Git(folder, more);
    }

    /// What a command that must succeed printed, less its last line end.
    String run(String... arguments) {
        return attempt(arguments).orThrow().line();
    }

    /// Makes an empty repository on the branch `main`.
    void init(String objectFormat) {
        run("init", "--quiet", "--template=", "--initial-branch=main", "--object-format=" + objectFormat);
    }

    /// Commits what is staged, as a made-up author at a given time.
    void commit(String author, String mailbox, Instant at, String message) {
        with("GIT_AUTHOR_DATE", at)
                .with("GIT_COMMITTER_DATE", at)
                .run(
                        "-c",
                        "user.name=" + author,
                        "-c",
                        "user.email=" + mailbox + "@example.invalid",
                        "-c",
                        "maintenance.auto=false",
                        "commit",
                        "--quiet",
                        "--allow-empty",
                        "--message",
                        message);
    }

    Output attempt(String... arguments) {
        return feed(new byte[0], arguments);
    }

    /// Gives paths to a `-z --stdin` command, which can take none of them for an option or a pattern.
    Output feed(Collection<String> paths, String... arguments) {
        return feed(paths.stream().map(path -> path + '\0').collect(joining()).getBytes(UTF_8), arguments);
    }

    Output feed(byte[] input, String... arguments) {
        Cancelled.check();
        Process git = start(arguments);
        PIPES.execute(() -> send(input, git));
        var output = CompletableFuture.supplyAsync(() -> drain(git.getInputStream()), PIPES);
        var errors = CompletableFuture.supplyAsync(() -> drain(git.getErrorStream()), PIPES);
        try {
            return new Output(git.waitFor(), output.join(), new String(errors.join(), UTF_8).strip());
        } catch (InterruptedException e) {
            git.toHandle().destroy();
            git.onExit().completeOnTimeout(git, 1, TimeUnit.SECONDS).join();
            throw Cancelled.by(e);
        }
    }

    private Process start(String... arguments) {
        var builder = new ProcessBuilder(
                        Stream.concat(COMMAND.stream(), Stream.of(arguments)).toList())
                .directory(folder.toFile());
        builder.environment().keySet().removeIf(name -> name.startsWith("GIT_") && !HARMLESS_VARIABLES.contains(name));
        builder.environment().putAll(variables);
        try {
            return builder.start();
        } catch (IOException e) {
            throw Files.isDirectory(folder)
                    ? PrecedentException.unavailable("Cannot run git. Install git 2.32 or later, on the PATH.", e)
                    : PrecedentException.badInput("There is no folder %s.".formatted(folder));
        }
    }

    private static void send(byte[] input, Process git) {
        try (OutputStream pipe = git.getOutputStream()) {
            pipe.write(input);
        } catch (IOException _) {
            // Git stopped reading; its status and its errors say why.
        }
    }

    private static byte[] drain(InputStream pipe) {
        try (pipe) {
            return pipe.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /// How a command ended.
    static final class Output {
        private final int status;
        private final byte[] bytes;
        private final String errors;

        private Output(int status, byte[] bytes, String errors) {
            this.status = status;
            this.bytes = bytes;
            this.errors = errors;
        }

        int status() {
            return status;
        }

        boolean succeeded() {
            return status == 0;
        }

        Output orThrow() {
            if (!succeeded()) {
                throw PrecedentException.unavailable("Git failed: " + errors);
            }
            return this;
        }

        String errors() {
            return errors;
        }

        byte[] bytes() {
            return bytes;
        }

        String text() {
            return new String(bytes, UTF_8);
        }

        String line() {
            return text().replaceFirst("\n\\z", "");
        }

        /// The output of a `-z` command.
        List<String> entries() {
            return bytes.length == 0 ? List.of() : List.of(text().split("\0"));
        }
    }
}
