package dev.precedent.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.precedent.model.diff.Diff;
import dev.precedent.model.diff.FileDiff;
import dev.precedent.model.diff.Patch;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/// The index that holds the base and the agents' changes. The disk follows it one path at a time, so that an action
/// costs no more in a large repository than in a small one.
final class ChangeIndex {
    private final Mirror mirror;
    private final Git git;
    private Baseline base;
    private Baseline checkpoint;
    private Listing now;

    /// @param tree what the index holds
    ChangeIndex(Mirror mirror, String tree) {
        this.mirror = mirror;
        this.git = mirror.changes();
        this.now = Listing.of(git);
        this.base = new Baseline(git, tree, now.copy());
        this.checkpoint = new Baseline(git, tree, base.listing());
    }

    Baseline base() {
        return base;
    }

    Listing now() {
        return now;
    }

    String tree() {
        return git.run("write-tree");
    }

    void put(String path, Entry entry) {
        update(Map.of(path, Optional.of(entry)));
    }

    void remove(String path) {
        update(Map.of(path, Optional.empty()));
        forgetMove(path);
    }

    void move(String from, String to) {
        update(Map.of(from, Optional.empty(), to, now.get(from)));
        noteMove(from, to);
    }

    /// The file at this path no longer counts as one that came from elsewhere.
    void forgetMove(String path) {
        base.forget(path);
        checkpoint.forget(path);
    }

    String sinceBase() {
        return base.diffTo(now);
    }

    String sinceCheckpoint() {
        String diff = checkpoint.diffTo(now);
        markCheckpoint();
        return diff;
    }

    /// Applies a diff wholly, or throws a conflict that names the files.
    void apply(Patch patch) {
        List<FilePatch> files = FilePatch.split(patch.diff());
        if (!files.isEmpty()) {
            // All at once, since a file may need the place that another leaves.
            if (!gitApply(patch)) {
                throw FilePatch.conflictIn(misfits(files, patch.backwards()));
            }
            now = Listing.of(git);
            for (FilePatch file : files) {
                FileDiff change = file.change();
                if (change.moved()) {
                    List<String> way = patch.backwards() ? change.paths().reversed() : change.paths();
                    noteMove(way.getFirst(), way.getLast());
                } else if (!now.has(change.path())) {
                    forgetMove(change.path());
                }
            }
            show(Diff.parse(patch.diff()).paths());
        }
        markCheckpoint();
    }

    /// Takes the index back to the base, and leaves the disk to the caller.
    void reset() {
        git.run("read-tree", base.tree());
        now = base.listing().copy();
        base = new Baseline(git, base.tree(), base.listing());
        checkpoint = new Baseline(git, base.tree(), base.listing());
    }

    private void noteMove(String from, String to) {
        base.moved(from, to);
        checkpoint.moved(from, to);
    }

    private void markCheckpoint() {
        checkpoint = new Baseline(git, tree(), now.copy());
    }

    private boolean gitApply(Patch patch, String... options) {
        var command = new ArrayList<>(List.of("apply", "--cached", "--whitespace=nowarn"));
        command.addAll(List.of(options));
        if (patch.backwards()) {
            command.add("--reverse");
        }
        return git.feed(patch.diff().getBytes(UTF_8), command.toArray(String[]::new))
                .succeeded();
    }

    private List<String> misfits(List<FilePatch> files, boolean backwards) {
        List<FilePatch> misfits = files.stream()
                .filter(file -> !gitApply(new Patch(file.text(), backwards), "--check"))
                .toList();
        return (misfits.isEmpty() ? files : misfits)
                .stream().flatMap(file -> file.change().paths().stream()).toList();
    }

    private void update(Map<String, Optional<Entry>> entries) {
        String none = "0 " + "0".repeat(base.tree().length());
        List<String> removalsFirst = entries.entrySet().stream()
                .map(change -> change.getValue()
                                .map(entry -> entry.mode() + " " + entry.blob())
                                .orElse(none)
                        + "\t"
                        + change.getKey())
                .sorted()
                .toList();
        git.feed(removalsFirst, "update-index", "-z", "--index-info").orThrow();
        now.update(entries);
        show(entries.keySet());
    }

    private void show(Collection<String> paths) {
        for (String path : paths) {
            // A check may have left a link on the way, which must not be followed.
            if (!now.has(path)
                    && Listing.foldersOf(path).stream()
                            .noneMatch(folder ->
                                    Files.isSymbolicLink(mirror.files().resolve(folder)))) {
                if (Files.exists(mirror.files().resolve(path), LinkOption.NOFOLLOW_LINKS)) {
                    ScratchFolders.delete(mirror.files().resolve(path));
                }
                ScratchFolders.removeEmptyAbove(mirror.files(), path);
            }
        }
        List<String> present = paths.stream().filter(now::has).toList();
        if (!present.isEmpty()) {
            git.feed(present, "checkout-index", "--force", "-z", "--stdin").orThrow();
        }
    }
}
