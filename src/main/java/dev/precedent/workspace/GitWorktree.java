package dev.precedent.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.precedent.engine.port.CodeBase;
import dev.precedent.engine.port.Worktree;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.diff.Patch;
import dev.precedent.model.project.Confinement;
import dev.precedent.model.run.CheckResult;
import dev.precedent.model.run.FoundFile;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;

/// A run's worktree, which decides what agents may do. They read and write an index, and the files on disk follow it,
/// so that nothing a check does to the disk can reach a prompt or a diff.
final class GitWorktree implements Worktree {
    private final CheckSite site;
    private final ChangeIndex changes;
    private final Masking masking;
    private final Contents contents;
    private final LeftOut leftOut;
    private final Originals originals;
    private final Search search;
    private final Runnable release;
    private final AtomicBoolean closed = new AtomicBoolean();

    GitWorktree(CheckSite site, String base, Originals originals, Search search, Runnable release) {
        this.site = site;
        this.changes = new ChangeIndex(site.mirror(), base);
        this.masking = new Masking(new SecretVault(site.source()));
        this.contents = new Contents(site.mirror(), masking);
        this.leftOut = new LeftOut(site.source());
        this.originals = originals;
        this.search = search;
        this.release = release;
    }

    /// Searches the files that the worktree was made from.
    interface Search {
        List<FoundFile> find(String text, int limit);
    }

    @Override
    public synchronized String base() {
        return changes.base().tree();
    }

    @Override
    public synchronized List<String> files() {
        return changes.now().paths();
    }

    @Override
    public List<FoundFile> find(String text, int limit) {
        return search.find(text, limit);
    }

    @Override
    public synchronized Optional<String> read(String path) {
        String allowed = contents.allowed(path);
        return entry(allowed).map(entry -> contents.text(allowed, entry));
    }

    @Override
    public synchronized void write(String path, String text) {
        String allowed = contents.allowed(path);
        // A file that is deleted and made again is an edit in the diff, so it keeps its form too.
        Optional<Entry> entry = entry(allowed).or(() -> inBase(allowed));
        ExactText.requireSmall(allowed, text.length());
        requirePlace(allowed, "");
        ExactText old = entry.map(found -> contents.exact(allowed, found)).orElse(ExactText.EMPTY);
        String blob = contents.store(ExactText.of(allowed, old.replacedBy(masking.reveal(allowed, text, old.plain()))));
        changes.put(allowed, new Entry(entry.map(Entry::mode).orElse(Entry.PLAIN_FILE), blob));
    }

    @Override
    public synchronized void delete(String path) {
        String allowed = contents.allowed(path);
        contents.requireMovable(allowed, existing(allowed));
        changes.remove(allowed);
    }

    @Override
    public synchronized void move(String from, String to) {
        String source = contents.allowed(from);
        String target = contents.allowed(to);
        Entry entry = existing(source);
        contents.requireMovable(source, entry);
        // Reading it hides its secrets under the new name too, which may be that of another kind of file.
        boolean isText = contents.isText(source, entry);
        if (changes.now().has(target)) {
            throw SafePaths.refused(to, "exists already");
        }
        requirePlace(target, source);
        requireKnownOrFree(target);
        // In the diff this would be an edit of the file that was there, and only text has one.
        Optional<Entry> replaced =
                inBase(target).filter(_ -> !changes.base().originOf(source).equals(target));
        if (replaced.isPresent() && !(isText && contents.isText(target, replaced.get()))) {
            throw SafePaths.refused(to, "held another file before, and one of the two is not text; choose a new path");
        }
        changes.move(source, target);
    }

    @Override
    public synchronized void revert(String path) {
        String allowed = contents.allowed(path);
        Optional<Entry> original = inBase(allowed);
        if (original.isEmpty()) {
            entry(allowed).ifPresent(_ -> changes.remove(allowed));
            return;
        }
        // Left where it went, a file that is not text would be a new one, which no diff can carry.
        Optional<String> unseen =
                changes.base().destinationOf(allowed).filter(_ -> !contents.isText(allowed, original.get()));
        requirePlace(allowed, unseen.orElse(""));
        unseen.ifPresentOrElse(moved -> changes.move(moved, allowed), () -> changes.put(allowed, original.get()));
        changes.forgetMove(allowed);
    }

    @Override
    public List<String> unreadableWith(String name) {
        return current().unreadableWith(name);
    }

    @Override
    public synchronized ListedCode current() {
        return new ListedCode(contents, changes::now, changes::tree);
    }

    @Override
    public synchronized CodeBase original() {
        return new ListedCode(contents, changes.base()::listing, changes.base()::tree);
    }

    @Override
    public synchronized String checkpoint() {
        return masking.hideInDiff(changes.sinceCheckpoint());
    }

    @Override
    public synchronized void advance(String diff) {
        changes.apply(revealed(Patch.of(diff)));
    }

    @Override
    public synchronized void retreat(String diff) {
        changes.apply(revealed(Patch.of(diff).reversed()));
    }

    @Override
    public synchronized String diff() {
        String diff = changes.sinceBase();
        for (FilePatch patch : FilePatch.split(diff)) {
            patch.originalBlob().ifPresent(blob -> originals.keep(blob, () -> contents.blob(blob)));
        }
        return masking.hideInDiff(diff);
    }

    @Override
    public synchronized void restore(String diff) {
        changes.reset();
        try {
            changes.apply(revealed(Patch.of(diff)));
        } catch (PrecedentException e) {
            site.show(base());
            throw e;
        }
        site.show(changes.tree());
    }

    @Override
    public CheckResult run(String command, Duration limit, Confinement confinement) {
        return site.run(command, limit, confinement, files(), masking.hidden());
    }

    @Override
    public void close() {
        if (closed.compareAndSet(false, true)) {
            release.run();
        }
    }

    private Patch revealed(Patch patch) {
        String diff = FilePatch.split(patch.diff()).stream()
                .map(file -> masking.reveal(file, patch.backwards(), () -> realText(file.source(patch.backwards())))
                        .text())
                .collect(joining());
        return new Patch(diff, patch.backwards());
    }

    private String realText(String path) {
        return changes.now()
                .get(path)
                .map(entry -> new String(contents.blob(entry.blob()), UTF_8))
                .orElse("");
    }

    private Optional<Entry> entry(String path) {
        Optional<Entry> entry = changes.now().get(path);
        if (entry.isPresent()
                ? !entry.get().isFile()
                : !changes.now().below(path).isEmpty()) {
            throw SafePaths.refused(path, "is a folder or a link, not a file");
        }
        if (entry.isEmpty()) {
            requireKnownOrFree(path);
        }
        return entry;
    }

    private Entry existing(String path) {
        return entry(path).orElseThrow(() -> SafePaths.refused(path, "does not exist"));
    }

    private Optional<Entry> inBase(String path) {
        return changes.base().listing().get(path);
    }

    private void requireKnownOrFree(String path) {
        if (inBase(path).isEmpty()) {
            leftOut.requireFree(path);
        }
    }

    /// @param leaving a file that is about to make way
    private void requirePlace(String path, String leaving) {
        Listing now = changes.now();
        if (Listing.foldersOf(path).stream().anyMatch(folder -> now.has(folder) && !folder.equals(leaving))) {
            throw SafePaths.refused(path, "cannot be made there: part of its path is a file");
        }
        if (!Set.of(leaving).containsAll(now.below(path).keySet())) {
            throw SafePaths.refused(path, "is a folder; give the whole path of a file");
        }
    }
}
