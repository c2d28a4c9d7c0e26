package dev.precedent.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.model.Cancelled;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.stream.Stream;

/// A scratch git repository on the branch `main`, which the user's git configuration cannot affect.
public record TestRepo(Path root) {
    public static final String AUTHOR = "Precedent tests";

    /// Makes an empty repository in `folder`. It is a project once it has a commit.
    public static TestRepo in(Path folder) {
        try {
            var repo = new TestRepo(Files.createDirectories(folder).toRealPath());
            repo.git("init", "--quiet", "--template=", "--initial-branch=main");
            Files.writeString(
                    repo.root.resolve(".git/config"),
                    "[user]\nname = %s\nemail = tests@example.invalid\n[core]\nexcludesFile = \n".formatted(AUTHOR),
                    StandardOpenOption.APPEND);
            return repo;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public TestRepo write(String path, String text) {
        return write(path, text.getBytes(StandardCharsets.UTF_8));
    }

    public TestRepo write(String path, byte[] content) {
        try {
            Path file = root.resolve(path);
            Files.createDirectories(file.getParent());
            Files.write(file, content);
            return this;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public TestRepo delete(String path) {
        try {
            Files.delete(root.resolve(path));
            return this;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /// Commits every file that is not ignored.
    public TestRepo commit(String message) {
        git("add", "--all");
        git("commit", "--quiet", "--allow-empty", "--message", message);
        return this;
    }

    public String read(String path) {
        try {
            return Files.readString(root.resolve(path));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public boolean exists(String path) {
        return Files.exists(root.resolve(path), LinkOption.NOFOLLOW_LINKS);
    }

    /// Runs git here and returns what it printed, less the last line end. Fails the test if git does.
    public String git(String... arguments) {
        var builder = new ProcessBuilder(
                        Stream.concat(Stream.of("git"), Stream.of(arguments)).toList())
                .directory(root.toFile())
                .redirectErrorStream(true);
        builder.environment().keySet().removeIf(name -> name.startsWith("GIT_"));
        builder.environment().putAll(Map.of("GIT_CONFIG_GLOBAL", "/dev/null", "GIT_CONFIG_NOSYSTEM", "1"));
        try {
            Process git = builder.start();
            String output = new String(git.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            assertThat(git.waitFor()).as("%s: %s", builder.command(), output).isZero();
            return output.replaceFirst("\n\\z", "");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            throw Cancelled.by(e);
        }
    }
}
