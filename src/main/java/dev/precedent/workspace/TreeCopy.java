package dev.precedent.workspace;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static java.util.Objects.requireNonNull;

import dev.precedent.model.Cancelled;
import dev.precedent.model.PrecedentException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashSet;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/// Brings a worktree's copy of one linked path up to date. What leads into the checkout, by a link or by an installer's
/// record of a path, leads into the worktree in the copy.
final class TreeCopy {
    private static final long MOST_BYTES = 8L << 30;
    private static final int LONGEST_SCRIPT = 64 << 10;

    /// Where installers write absolute paths: in the scripts that start programs, and in Python's editable installs.
    private static final Pattern RECORDS_PATHS = Pattern.compile(
            "(^|/)((\\.?bin|Scripts)/[^/]+|[^/]+\\.(pth|egg-link)|__editable__[^/]+\\.py|pyvenv\\.cfg)$");

    private final Path checkout;
    private final Path files;
    private final String link;
    private final Path source;
    private long bytes;

    TreeCopy(Path checkout, Path files, String link) throws IOException {
        this.checkout = checkout;
        this.files = files;
        this.link = link;
        this.source = checkout.resolve(link).toRealPath();
    }

    void update() throws IOException {
        update(source, files.resolve(link));
    }

    private void update(Path from, Path to) throws IOException {
        Cancelled.check();
        var original = Files.readAttributes(from, BasicFileAttributes.class, NOFOLLOW_LINKS);
        if (original.isSymbolicLink()) {
            relink(to, from.resolveSibling(Files.readSymbolicLink(from)).normalize());
        } else if (original.isDirectory() && original.isOther()) {
            // A junction, with which npm joins a workspace's packages on Windows.
            relink(to, from.toRealPath());
        } else if (original.isDirectory()) {
            updateFolder(from, to);
        } else if (original.isRegularFile() && Files.isReadable(from)) {
            updateFile(from, original, to);
        }
    }

    private void updateFolder(Path from, Path to) throws IOException {
        if (!Files.isDirectory(to, NOFOLLOW_LINKS)) {
            ScratchFolders.delete(to);
            Files.createDirectory(to);
        }
        var unwanted = new HashSet<>(ScratchFolders.children(to));
        for (Path child : ScratchFolders.children(from)) {
            // A submodule's `.git` would lead a check to the developer's own repository.
            if (!child.endsWith(".git")) {
                Path copy = to.resolve(requireNonNull(child.getFileName()));
                unwanted.remove(copy);
                try {
                    update(child, copy);
                } catch (NoSuchFileException _) {
                    // A development server may be rewriting its cache.
                    unwanted.add(copy);
                }
            }
        }
        unwanted.forEach(ScratchFolders::delete);
    }

    private void updateFile(Path from, BasicFileAttributes original, Path to) throws IOException {
        bytes += original.size();
        if (bytes > MOST_BYTES) {
            throw PrecedentException.badInput(
                    "\"%s\", under `link` in precedent.yaml, takes more than 8 GiB, too much to copy for a check that is not confined. Link only the parts that the checks need."
                            .formatted(link));
        }
        Optional<String> repointed = original.size() <= LONGEST_SCRIPT
                        && RECORDS_PATHS
                                .matcher(to.toString().replace('\\', '/'))
                                .find()
                ? repointed(Files.readString(from, ISO_8859_1))
                : Optional.empty();
        if (repointed.isPresent() || !isCurrent(to, original)) {
            ScratchFolders.delete(to);
            Files.copy(from, to, COPY_ATTRIBUTES);
        }
        if (repointed.isPresent()) {
            to.toFile().setWritable(true);
            Files.writeString(to, repointed.get(), ISO_8859_1);
        }
    }

    private static boolean isCurrent(Path copy, BasicFileAttributes original) throws IOException {
        if (!Files.isRegularFile(copy, NOFOLLOW_LINKS)) {
            return false;
        }
        var copied = Files.readAttributes(copy, BasicFileAttributes.class);
        return copied.size() == original.size()
                && copied.lastModifiedTime().toMillis()
                        == original.lastModifiedTime().toMillis();
    }

    /// Relative, where it stays in the worktree, since that is renamed from run to run.
    private void relink(Path link, Path target) throws IOException {
        Path inWorktree = target.startsWith(source)
                ? files.resolve(this.link).resolve(source.relativize(target))
                : target.startsWith(checkout) ? files.resolve(checkout.relativize(target)) : null;
        Path way =
                inWorktree == null ? target : requireNonNull(link.getParent()).relativize(inWorktree);
        ScratchFolders.relink(link, way.toString().isEmpty() ? Path.of(".") : way);
    }

    /// @param script one character for each byte
    private Optional<String> repointed(String script) {
        String old = bytesOf(checkout);
        if (!script.contains(old) || script.indexOf('\0') >= 0) {
            return Optional.empty();
        }
        // The worktree's path may have a space, as it does on macOS, which a `#!` line cannot carry.
        String portable = script.replaceFirst(
                "\\A#!(" + Pattern.quote(old) + "/\\S*python[\\d.]*)(.*)\n",
                "#!/bin/sh\n'''exec' \"$1\"$2 \"\\$0\" \"\\$@\" #'''\n");
        return Optional.of(
                portable.replaceAll(Pattern.quote(old) + "(?![\\w.-])", Matcher.quoteReplacement(bytesOf(files))));
    }

    private static String bytesOf(Path path) {
        return new String(path.toString().getBytes(UTF_8), ISO_8859_1);
    }
}
