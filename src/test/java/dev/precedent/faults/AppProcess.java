package dev.precedent.faults;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;

import dev.precedent.model.PrecedentException;
import dev.precedent.testing.TestJvm;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// An [Obedient] process, and the ones that follow it after each kill.
final class AppProcess implements AutoCloseable {
    private final ProcessBuilder command;
    private final Path errors;
    private volatile @Nullable Process process;
    private volatile boolean busy;

    /// @param wrapper a command that ends by becoming the rest of its arguments, or nothing
    AppProcess(Path repository, Map<String, String> env, List<String> wrapper) {
        errors = repository.resolveSibling("errors.log");
        command = TestJvm.running(Obedient.class)
                .directory(repository.toFile())
                .redirectError(ProcessBuilder.Redirect.appendTo(errors.toFile()));
        command.command().addAll(0, wrapper);
        command.environment().putAll(env);
    }

    /// Returns once it has the project open.
    Process ready() {
        Process current = process;
        if (current == null || !current.isAlive()) {
            try {
                current = command.start();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            process = current;
            answer(current);
        }
        return current;
    }

    /// The acknowledgement. Only a death or an unavailable service is an excuse for giving none.
    String order(Object... words) {
        Process current = requireNonNull(process);
        try {
            busy = true;
            current.outputWriter(UTF_8)
                    .append(Stream.of(words).map(String::valueOf).collect(joining("\t", "", "\n")))
                    .flush();
            return answer(current);
        } catch (IOException e) {
            throw death(current);
        } finally {
            busy = false;
        }
    }

    /// What it and those before it have logged.
    String log() {
        return contentOf(errors.toFile());
    }

    boolean isBusy() {
        return busy;
    }

    /// Sends SIGKILL through the handle, which leaves what the process had printed to be read.
    void kill() {
        Process current = requireNonNull(process);
        current.toHandle().destroyForcibly();
        current.onExit().join();
    }

    @Override
    public void close() {
        Process current = process;
        if (current != null) {
            try {
                current.getOutputStream().close();
            } catch (IOException _) {
                // It is dead already.
            }
            current.onExit()
                    .completeOnTimeout(current, 1, TimeUnit.MINUTES)
                    .join()
                    .destroyForcibly();
        }
    }

    private String answer(Process from) {
        try {
            String line = from.inputReader(UTF_8).readLine();
            if (line == null) {
                throw death(from);
            }
            if (line.startsWith(PrecedentException.Kind.UNAVAILABLE.name())) {
                throw new Unanswered(line);
            }
            assertThat(line).startsWith(Obedient.DONE);
            return line.substring(Obedient.DONE.length());
        } catch (IOException e) {
            throw death(from);
        }
    }

    private Unanswered death(Process dead) {
        assertThat(dead.onExit().join().exitValue())
                .as(() -> "The app ended by itself: " + log())
                .isEqualTo(128 + 9);
        return new Unanswered("killed");
    }
}
