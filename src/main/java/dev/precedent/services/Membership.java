package dev.precedent.services;

import static java.util.Objects.requireNonNull;

import dev.precedent.model.Interruptibly;
import dev.precedent.model.PrecedentException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/// This JVM's part in a [SharedProcess], held as locks that the operating system releases when the JVM dies.
///
/// One byte of the lock file is a gate, held by whoever is joining, starting or leaving. Another is held shared by
/// every process with a member. File locks belong to a whole process, and closing any channel to the file drops them
/// all, so there is one instance for each folder, which counts the members inside this JVM.
final class Membership {
    private static final long GATE = 0;
    private static final long MEMBERS = 1;
    private static final Map<Path, Membership> BY_FOLDER = new ConcurrentHashMap<>();

    private final Path file;
    private final ReentrantLock turn = new ReentrantLock();
    private @Nullable FileChannel channel;
    private @Nullable FileLock presence;
    private int members;

    private Membership(Path folder) {
        this.file = folder.resolve("members.lock");
    }

    static Membership of(Path folder) {
        try {
            return BY_FOLDER.computeIfAbsent(Files.createDirectories(folder).toRealPath(), Membership::new);
        } catch (IOException e) {
            throw unusable(folder, e);
        }
    }

    void enter() {
        exclusively(() -> {
            if (members == 0) {
                presence = await(MEMBERS, true);
            }
            members++;
        });
    }

    /// Leaves, and runs `ifLast` before anybody else can enter if no member remains in any process.
    void leave(Runnable ifLast) {
        exclusively(() -> {
            if (--members == 0) {
                release(requireNonNull(presence));
                tryLock(MEMBERS, false).ifPresent(alone -> {
                    release(alone);
                    ifLast.run();
                });
            }
        });
    }

    /// Runs the action while nobody else, in any process, is at the gate.
    void exclusively(Runnable action) {
        Interruptibly.lock(turn);
        try {
            FileLock gate = await(GATE, false);
            try {
                action.run();
            } finally {
                release(gate);
            }
        } finally {
            closeIfUnused();
            turn.unlock();
        }
    }

    /// Polls, because interrupting a thread that waits in `lock()` closes the channel under the other members.
    private FileLock await(long position, boolean shared) {
        while (true) {
            Optional<FileLock> lock = tryLock(position, shared);
            if (lock.isPresent()) {
                return lock.get();
            }
            Polling.pause();
        }
    }

    private Optional<FileLock> tryLock(long position, boolean shared) {
        try {
            if (channel == null) {
                channel = FileChannel.open(
                        file, StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE);
            }
            return Optional.ofNullable(channel.tryLock(position, 1, shared));
        } catch (IOException e) {
            throw unusable(file, e);
        }
    }

    private void release(FileLock lock) {
        try {
            lock.release();
        } catch (IOException e) {
            throw unusable(file, e);
        }
    }

    private void closeIfUnused() {
        if (members == 0 && channel != null) {
            try {
                channel.close();
            } catch (IOException e) {
                LoggerFactory.getLogger(Membership.class).warn("Could not close {}", file, e);
            }
            channel = null;
        }
    }

    private static PrecedentException unusable(Path path, IOException cause) {
        return PrecedentException.unavailable(
                "Precedent cannot keep a lock in %s. Set PRECEDENT_HOME to a writable folder on a local disk."
                        .formatted(path),
                cause);
    }
}
