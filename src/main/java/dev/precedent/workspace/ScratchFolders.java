package dev.precedent.workspace;

import static java.util.Objects.requireNonNull;

import dev.precedent.model.Id;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.setup.Platform;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/// Housekeeping of the folders that Precedent makes under its home.
final class ScratchFolders {
    private static final Logger LOG = LoggerFactory.getLogger(ScratchFolders.class);
    private static final Pattern OWNED = Pattern.compile("(\\d{1,18})-(\\d{1,18})-.*");

    /// The system derives a process's start from the time of boot, which shifts when the clock is set.
    private static final Duration CLOCK_SLACK = Duration.ofMinutes(5);

    private ScratchFolders() {}

    /// A unique name that says which process made it and when, so that [#isAbandoned] needs no lock or second file.
    static String ownedName(String label) {
        return "%s-%s-%s-%s"
                .formatted(
                        ProcessHandle.current().pid(),
                        Instant.now().getEpochSecond(),
                        label.replaceAll("\\W", ""),
                        Id.randomValue().substring(0, 6));
    }

    /// Whether the process in an [#ownedName] is gone. One that started later has only inherited its number.
    static boolean isAbandoned(Path owned) {
        Matcher name = OWNED.matcher(String.valueOf(owned.getFileName()));
        if (!name.matches()) {
            return false;
        }
        long latestStart = Long.parseLong(name.group(2)) + CLOCK_SLACK.toSeconds();
        return ProcessHandle.of(Long.parseLong(name.group(1)))
                .filter(owner ->
                        owner.info().startInstant().orElse(Instant.EPOCH).getEpochSecond() <= latestStart)
                .isEmpty();
    }

    static List<Path> children(Path folder) {
        try (Stream<Path> children = Files.list(folder)) {
            return children.sorted().toList();
        } catch (NoSuchFileException _) {
            return List.of();
        } catch (IOException e) {
            throw failure("read " + folder, e);
        }
    }

    static boolean isOlderThan(Path file, Duration age) {
        return file.toFile().lastModified() < Instant.now().minus(age).toEpochMilli();
    }

    static void deleteOlderThan(Path folder, Duration age) {
        children(folder).stream().filter(file -> isOlderThan(file, age)).forEach(ScratchFolders::delete);
    }

    /// Deletes a file or a whole folder as far as it can, and follows no link.
    static void delete(Path tree) {
        try {
            Files.walkFileTree(tree, new SimpleFileVisitor<>() {
                @Override
                public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes)
                        throws IOException {
                    // A junction on Windows is a link that passes for a folder.
                    if (attributes.isOther()) {
                        Files.delete(folder);
                        return FileVisitResult.SKIP_SUBTREE;
                    }
                    // Some build tools leave read-only folders.
                    folder.toFile().setWritable(true);
                    return FileVisitResult.CONTINUE;
                }

                @Override
                public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) throws IOException {
                    // Unlike Files.delete, this also removes git's read-only objects on Windows.
                    if (!file.toFile().delete()) {
                        Files.deleteIfExists(file);
                    }
                    return FileVisitResult.CONTINUE;
                }

                @Override
                public FileVisitResult postVisitDirectory(Path folder, @Nullable IOException problem)
                        throws IOException {
                    Files.deleteIfExists(folder);
                    return FileVisitResult.CONTINUE;
                }
            });
        } catch (NoSuchFileException _) {
            // It is gone already, or another process is deleting it.
        } catch (IOException e) {
            LOG.warn("Cannot delete {}", tree, e);
        }
    }

    /// Git knows no empty folder, so one that a deleted file leaves goes with it.
    static void removeEmptyAbove(Path root, String path) {
        for (String name : Listing.foldersOf(path).reversed()) {
            Path folder = root.resolve(name);
            if (Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS)
                    && !folder.toFile().delete()) {
                return;
            }
        }
    }

    /// Makes or replaces a file, so that no other process sees half of it.
    static void writeWhole(Path folder, String name, byte[] content) {
        try {
            Path partial = Files.createTempFile(Files.createDirectories(folder), name, null);
            Files.move(Files.write(partial, content), folder.resolve(name), StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw failure("write to " + folder, e);
        }
    }

    static boolean isLinkTo(Path link, Path target) {
        try {
            return Files.isSymbolicLink(link) && Files.readSymbolicLink(link).equals(target);
        } catch (IOException _) {
            return false;
        }
    }

    /// Makes a link and the folders above it, in place of whatever is there.
    static void relink(Path link, Path target) throws IOException {
        if (!isLinkTo(link, target)) {
            delete(link);
            Files.createDirectories(requireNonNull(link.getParent()));
            link(link, target);
        }
    }

    static void link(Path link, Path target) throws IOException {
        try {
            Files.createSymbolicLink(link, target);
        } catch (FileSystemException e) {
            if (Platform.current() != Platform.WINDOWS) {
                throw e;
            }
            throw PrecedentException.unavailable(
                    "Cannot make a link to %s. Windows allows that in Developer Mode: turn it on in Settings."
                            .formatted(target),
                    e);
        }
    }

    static PrecedentException failure(String action, IOException cause) {
        return PrecedentException.unavailable(
                "Cannot %s (%s). Check the permissions and the free disk space.".formatted(action, cause.getMessage()),
                cause);
    }
}
