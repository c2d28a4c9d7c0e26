package dev.precedent.workspace;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.precedent.model.diff.ChangedFile;
import dev.precedent.model.diff.FileDiff;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Gatherers;
import java.util.stream.Stream;

/// The files that differ between a commit and the index, the working tree or another commit, as `git diff --raw` lists
/// them.
record RawDiff(Repository repository, Git git) {
    private static final int FILES_PER_BATCH = 100;

    /// @param oldBlob an empty string if there was no ordinary file
    /// @param blob likewise, and for a file of the working tree
    private record Row(FileDiff.Kind kind, String oldPath, String path, String oldBlob, String blob) {}

    List<ChangedFile> staged(String commit, Path index) {
        return files(rows(git.with("GIT_INDEX_FILE", index), commit, "--cached"), true);
    }

    List<ChangedFile> between(String from, String to) {
        return files(rows(git, to, from), true);
    }

    /// Git pairs only the files that an index has, so the untracked ones are put into a copy of it.
    List<ChangedFile> working(String commit, Path index) {
        Path scratch = repository.home().resolve("tmp").resolve(ScratchFolders.ownedName("check"));
        try {
            Path copy = Files.createDirectories(scratch).resolve("index");
            if (Files.exists(index)) {
                Files.copy(index, copy, StandardCopyOption.COPY_ATTRIBUTES);
            }
            Git git = repository.git().with("GIT_INDEX_FILE", copy);
            // One character for each byte, since a name need not be UTF-8.
            String untracked = Stream.of(new String(
                                    git.attempt("ls-files", "-z", "--others", "--exclude-standard")
                                            .orThrow()
                                            .bytes(),
                                    ISO_8859_1)
                            .split("\0"))
                    .filter(path -> !path.isEmpty()
                            && !path.endsWith("/")
                            && !repository.isOurData(new String(path.getBytes(ISO_8859_1), UTF_8)))
                    .collect(joining("\0"));
            if (!untracked.isEmpty()) {
                Path objects = repository.sharedGitFolder().resolve("objects");
                Files.writeString(
                        Files.createDirectories(scratch.resolve("objects/info")).resolve("alternates"), objects + "\n");
                git = git.with("GIT_OBJECT_DIRECTORY", scratch.resolve("objects"));
                git.feed(
                                untracked.getBytes(ISO_8859_1),
                                "-c",
                                "core.splitIndex=false",
                                "-c",
                                "core.sparseCheckout=false",
                                "--literal-pathspecs",
                                "add",
                                "--intent-to-add",
                                "--pathspec-from-file=-",
                                "--pathspec-file-nul")
                        .orThrow();
            }
            return files(rows(git, commit, "--no-ext-diff"), false);
        } catch (IOException e) {
            throw ScratchFolders.failure("write to " + scratch, e);
        } finally {
            ScratchFolders.delete(scratch);
        }
    }

    /// @param first an option, or the tree that `commit` is compared with
    private static List<Row> rows(Git git, String commit, String first) {
        Iterator<String> entries = git.attempt(
                        "-c",
                        "diff.autoRefreshIndex=true",
                        "-c",
                        "core.splitIndex=false",
                        "diff",
                        first,
                        "--raw",
                        "-z",
                        "--find-renames",
                        "--no-abbrev",
                        "--ignore-submodules",
                        commit,
                        "--")
                .orThrow()
                .entries()
                .iterator();
        var rows = new ArrayList<Row>();
        while (entries.hasNext()) {
            List<String> fields = List.of(entries.next().substring(1).split(" ", -1));
            FileDiff.Kind kind = switch (fields.get(4).charAt(0)) {
                case 'A' -> FileDiff.Kind.CREATED;
                case 'D' -> FileDiff.Kind.DELETED;
                case 'R' -> FileDiff.Kind.MOVED;
                default -> FileDiff.Kind.EDITED;
            };
            String oldPath = entries.next();
            rows.add(new Row(
                    kind,
                    oldPath,
                    kind == FileDiff.Kind.MOVED ? entries.next() : oldPath,
                    blob(fields.get(0), fields.get(2)),
                    blob(fields.get(1), fields.get(3))));
        }
        return rows;
    }

    private static String blob(String mode, String id) {
        return mode.startsWith("100") && !id.matches("0+") ? id : "";
    }

    private List<ChangedFile> files(List<Row> rows, boolean staged) {
        return rows.stream()
                .gather(Gatherers.windowFixed(FILES_PER_BATCH))
                .flatMap(batch -> {
                    var blobs = new BlobBatch(
                            git,
                            batch.stream()
                                    .filter(row -> row.kind() != FileDiff.Kind.DELETED)
                                    .flatMap(row -> Stream.of(row.oldBlob(), staged ? row.blob() : ""))
                                    .filter(id -> !id.isEmpty())
                                    .distinct()
                                    .toList());
                    return batch.stream().map(row -> {
                        Path file = repository.root().resolve(row.path());
                        Function<String, Optional<String>> blob =
                                id -> id.isEmpty() ? Optional.empty() : blobs.text(id, file);
                        return new ChangedFile(
                                row.kind(),
                                row.oldPath(),
                                row.path(),
                                () -> blob.apply(row.oldBlob()),
                                () -> staged ? blob.apply(row.blob()) : JudgedText.of(file));
                    });
                })
                .toList();
    }
}
