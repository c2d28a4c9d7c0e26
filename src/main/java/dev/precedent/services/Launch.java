package dev.precedent.services;

import dev.precedent.model.PrecedentException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/// The note on disk of which process is a shared program, and how far it has come.
///
/// @param birth tells the process from a later one that is given the same pid
record Launch(long pid, long birth, int port, Phase phase) {
    private static final String FILE_NAME = "process";
    private static final Pattern NOTE =
            Pattern.compile("pid=(\\d{1,18}) birth=(-?\\d{1,18}) port=(\\d{1,5}) (STARTING|READY|STOPPING)\\s*");
    private static final Duration STOP_LIMIT = Duration.ofSeconds(60);
    private static final Duration EXIT_LIMIT = Duration.ofSeconds(2);

    enum Phase {
        STARTING,
        READY,
        STOPPING
    }

    static Launch of(ProcessHandle process, int port) {
        return new Launch(process.pid(), birthOf(process), port, Phase.STARTING);
    }

    /// Empty if there is no note, or a power cut spoiled it.
    static Optional<Launch> read(Path folder) {
        try {
            return Optional.of(NOTE.matcher(Files.readString(folder.resolve(FILE_NAME))))
                    .filter(Matcher::matches)
                    .map(note -> new Launch(
                            Long.parseLong(note.group(1)),
                            Long.parseLong(note.group(2)),
                            Integer.parseInt(note.group(3)),
                            Phase.valueOf(note.group(4))));
        } catch (IOException _) {
            return Optional.empty();
        }
    }

    Launch write(Path folder) {
        try {
            Path draft = Files.writeString(
                    folder.resolve(FILE_NAME + ".new"),
                    "pid=" + pid + " birth=" + birth + " port=" + port + " " + phase + "\n");
            Files.move(draft, folder.resolve(FILE_NAME), StandardCopyOption.ATOMIC_MOVE);
            return this;
        } catch (IOException e) {
            throw PrecedentException.unavailable(
                    "Precedent cannot write in %s. Check that the disk has room.".formatted(folder), e);
        }
    }

    /// For a note whose loss must not stop what follows, as on a full disk.
    Launch tryWrite(Path folder) {
        try {
            return write(folder);
        } catch (PrecedentException _) {
            return this;
        }
    }

    Launch in(Phase next) {
        return new Launch(pid, birth, port, next);
    }

    /// A process that has exited but has not been reaped still counts as alive to the JDK, yet has no command.
    Optional<ProcessHandle> process() {
        return handle().filter(process -> process.info().command().isPresent());
    }

    boolean isRunning() {
        return process().isPresent();
    }

    /// Asks the process to end, then makes it, along with any children. Returns when its files and port are free.
    void stop() {
        process().ifPresent(process -> {
            List<ProcessHandle> children = process.descendants().toList();
            process.destroy();
            if (!Polling.until(STOP_LIMIT, () -> !isRunning())) {
                process.destroyForcibly();
            }
            children.forEach(ProcessHandle::destroyForcibly);
        });
        Polling.until(EXIT_LIMIT, () -> handle().isEmpty());
    }

    private Optional<ProcessHandle> handle() {
        return ProcessHandle.of(pid).filter(process -> birthOf(process) == birth);
    }

    /// Counted from the start of the system's first process, because Linux moves all start times when the clock is set.
    private static long birthOf(ProcessHandle process) {
        return startMillis(process)
                - ProcessHandle.of(1).map(Launch::startMillis).orElse(0L);
    }

    private static long startMillis(ProcessHandle process) {
        return process.info().startInstant().map(Instant::toEpochMilli).orElse(0L);
    }
}
