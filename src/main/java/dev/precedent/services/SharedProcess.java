package dev.precedent.services;

import dev.precedent.model.PrecedentException;
import dev.precedent.model.Words;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;

/// One background program, shared by everything that joins it through the same folder, in any process.
///
/// The first member starts it, later ones find it running, and the last one out stops it. Members are counted by file
/// locks, so one that was killed has left, and whoever comes next adopts the program that it left behind.
public final class SharedProcess implements AutoCloseable {
    private static final Duration START_LIMIT = Duration.ofMinutes(3);
    private static final int START_ATTEMPTS = 3;

    private final Path folder;
    private final ProgramLog log;
    private final Program program;
    private final Membership membership;
    private final Thread logTrimmer;
    private final AtomicBoolean closed = new AtomicBoolean();
    private volatile int port;

    private SharedProcess(Path folder, Path log, Program program) {
        this.folder = folder;
        this.log = new ProgramLog(log);
        this.program = program;
        this.membership = Membership.of(folder);
        membership.enter();
        this.logTrimmer = Thread.ofVirtual().name("log-trimmer").start(this.log::keepBounded);
    }

    /// Returns once the program is ready.
    ///
    /// @param folder holds the members' locks and the note of which process is the program
    /// @param log receives the program's output, and is kept to a bounded size
    public static SharedProcess join(Path folder, Path log, Program program) {
        var shared = new SharedProcess(folder, log, program);
        try {
            shared.ensureRunning();
            return shared;
        } catch (RuntimeException e) {
            shared.close();
            throw e;
        }
    }

    /// The program's port if it is running now. Starts and joins nothing.
    public static Optional<Integer> runningPort(Path folder) {
        return Launch.read(folder)
                .filter(launch -> launch.phase() == Launch.Phase.READY && launch.isRunning())
                .map(Launch::port);
    }

    /// The port on which it was last seen ready.
    public int port() {
        return port;
    }

    /// The program's process, unless it has died.
    public Optional<ProcessHandle> process() {
        return Launch.read(folder).flatMap(Launch::process);
    }

    /// Starts the program again if it has died, and returns its port, which changes only if the old one was taken.
    public int ensureRunning() {
        membership.exclusively(() -> {
            if (closed.get()) {
                throw PrecedentException.unavailable(program.name() + " is not started again while Precedent closes.");
            }
            port = adopt().orElseGet(this::start).port();
        });
        return port;
    }

    /// Leaves, even on an interrupted thread, and stops the program if no member remains.
    @Override
    public void close() {
        if (!closed.getAndSet(true)) {
            logTrimmer.interrupt();
            CompletableFuture.runAsync(() -> membership.leave(this::stop), Thread::startVirtualThread)
                    .join();
        }
    }

    /// Takes over whatever another member left, finishing a start or a stop that it was killed in the middle of.
    private Optional<Launch> adopt() {
        return Launch.read(folder).flatMap(launch -> {
            if (launch.phase() == Launch.Phase.STOPPING || !launch.isRunning()) {
                launch.stop();
                return Optional.empty();
            }
            return launch.phase() == Launch.Phase.READY ? Optional.of(launch) : awaitReady(launch);
        });
    }

    private Launch start() {
        for (int attempt = 1; ; attempt++) {
            int chosen = Ports.free(Launch.read(folder).map(Launch::port).orElse(0));
            Optional<Launch> ready = awaitReady(spawn(chosen));
            if (ready.isPresent()) {
                return ready.get();
            }
            boolean portWasSnatched = !Ports.isFree(chosen);
            if (!portWasSnatched || attempt == START_ATTEMPTS) {
                throw program.failure(log.tail());
            }
        }
    }

    private Launch spawn(int chosen) {
        ProcessBuilder command = program.command(chosen);
        try {
            return Detached.start(
                    command.redirectErrorStream(true).redirectOutput(log.beginAnew()),
                    process -> Launch.of(process, chosen).write(folder));
        } catch (IOException e) {
            throw PrecedentException.unavailable(
                    "%s could not be started: %s".formatted(program.name(), e.getMessage()), e);
        }
    }

    /// Empty if the program ended first.
    private Optional<Launch> awaitReady(Launch launch) {
        if (!Polling.until(START_LIMIT, () -> !launch.isRunning() || program.ready(launch.port()))) {
            stop();
            throw PrecedentException.unavailable("%s was not ready after %s. Its log is %s."
                    .formatted(program.name(), Words.count(START_LIMIT.toMinutes(), "minute"), log));
        }
        return launch.isRunning() ? Optional.of(launch.in(Launch.Phase.READY).write(folder)) : Optional.empty();
    }

    private void stop() {
        Launch.read(folder)
                .ifPresent(launch ->
                        launch.in(Launch.Phase.STOPPING).tryWrite(folder).stop());
    }
}
