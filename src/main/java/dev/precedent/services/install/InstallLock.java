package dev.precedent.services.install;

import dev.precedent.model.Cancelled;
import dev.precedent.model.Interruptibly;
import dev.precedent.model.PrecedentException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLockInterruptionException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;

/// Lets one thread of one process at a time fill a part of the cache. The system frees the lock of a process that dies.
public final class InstallLock {
    /// A file lock belongs to the whole process, so its threads take turns here first.
    private static final Map<Path, ReentrantLock> TURNS = new ConcurrentHashMap<>();

    private InstallLock() {}

    /// Does `work` under the lock, calling `onWait` if another process has it.
    public static <T> T holding(Path file, Runnable onWait, Supplier<T> work) {
        ReentrantLock turn = TURNS.computeIfAbsent(file.toAbsolutePath().normalize(), _ -> new ReentrantLock());
        Interruptibly.lock(turn);
        try {
            Files.createDirectories(file.getParent());
            try (var channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                if (channel.tryLock() == null) {
                    onWait.run();
                    channel.lock();
                }
                return work.get();
            }
        } catch (FileLockInterruptionException _) {
            throw new Cancelled();
        } catch (IOException e) {
            throw PrecedentException.unavailable(
                    "Cannot write to the cache: %s. Set XDG_CACHE_HOME to a folder that you can write to.".formatted(e),
                    e);
        } finally {
            turn.unlock();
        }
    }
}
