package dev.precedent.workspace;

import static java.util.Objects.requireNonNull;

import dev.precedent.model.diff.FileDiff;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/// Patches and merges copies of files in a scratch folder. A copy that is missing stands for a file that is.
record ScratchPatcher(Path scratch) {
    Path nothing() {
        return scratch.resolve("nothing");
    }

    /// A new copy, with the file's permissions.
    Path copy(Path file) throws IOException {
        Path copy = folder().resolve("copy");
        Places.copy(file, copy);
        return copy;
    }

    /// Changes a copy as the patch says, and returns whether that fits.
    boolean patch(Path copy, FilePatch patch, boolean backwards) throws IOException {
        FileDiff change = patch.change();
        Path folder = folder();
        Path source = folder.resolve(backwards ? change.path() : change.oldPath());
        Path result = folder.resolve(backwards ? change.oldPath() : change.path());
        if (Files.exists(copy)) {
            Files.createDirectories(requireNonNull(source.getParent()));
            Files.copy(copy, source);
        }
        String[] command = Stream.concat(
                        Stream.of("apply", "--whitespace=nowarn"), backwards ? Stream.of("--reverse") : Stream.empty())
                .toArray(String[]::new);
        boolean goes = backwards ? change.created() : change.deleted();
        if (!Git.withoutRepository(folder).feed(patch.bytes(), command).succeeded() || Places.isFile(result) == goes) {
            return false;
        }
        overwrite(copy, result);
        return true;
    }

    /// Makes in a copy the change that leads from one version to another, and returns whether that went without a
    /// conflict.
    boolean merge(Path copy, Path from, Path to) throws IOException {
        if (FileSwap.same(copy, to)) {
            return true;
        }
        if (FileSwap.same(copy, from)) {
            overwrite(copy, to);
            return true;
        }
        if (!Stream.of(copy, from, to).allMatch(Places::isFile)) {
            return false;
        }
        Path merged = copy(to);
        merged.toFile().setWritable(true);
        boolean clean = Git.withoutRepository(folder()).merge(merged, from, copy);
        overwrite(copy, merged);
        return clean;
    }

    /// The copy keeps its own permissions, and a new one gets the usual ones.
    private static void overwrite(Path copy, Path content) throws IOException {
        if (Places.isFile(content)) {
            Files.write(copy, Files.readAllBytes(content));
        } else {
            Files.deleteIfExists(copy);
        }
    }

    private Path folder() throws IOException {
        return Files.createTempDirectory(Files.createDirectories(scratch), null);
    }
}
