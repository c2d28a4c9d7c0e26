package dev.precedent.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.precedent.engine.port.CodeBase;
import dev.precedent.engine.port.Worktree;
import dev.precedent.model.Id;
import dev.precedent.model.project.Confinement;
import dev.precedent.model.project.Secrets;
import dev.precedent.model.run.CheckResult;
import dev.precedent.model.run.FoundFile;
import dev.precedent.workspace.check.Checks;
import dev.precedent.workspace.check.KnownSecrets;
import dev.precedent.workspace.check.Site;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/// A run's worktree. Agents read and write an index, and the files on disk follow it, so that nothing a check does to
/// the disk can reach a prompt or a diff.
final class GitWorktree implements Worktree {
    private static final String PLAIN_FILE = "100644";
    private static final Pattern ENTRY = Pattern.compile("(\\d+) (\\w+) \\d\t(.*)", Pattern.DOTALL);

    private final Mirror mirror;
    private final Git changes;
    private final String base;
    private final Repository source;
    private final List<String> links;
    private final Originals originals;
    private final Search search;
    private final Runnable release;
    private String checkpoint;
    private final AtomicBoolean closed = new AtomicBoolean();

    /// The index, listed once for all the files that a run reads.
    private final NavigableMap<String, Entry> entries = new TreeMap<>();

    GitWorktree(
            Mirror mirror,
            String base,
            Repository source,
            List<String> links,
            Originals originals,
            Search search,
            Runnable release) {
        this.search = search;
        this.mirror = mirror;
        this.changes = mirror.changes();
        this.base = base;
        this.checkpoint = base;
        this.source = source;
        this.links = links;
        this.originals = originals;
        this.release = release;
    }

    /// Searches the files that the worktree was made from.
    interface Search {
        List<FoundFile> find(String text, int limit);
    }

    private record Entry(String mode, String blob) {}

    @Override
    public String base() {
        return base;
    }

    @Override
    public synchronized List<String> files() {
        return List.copyOf(entries.keySet());
    }

    @Override
    public List<FoundFile> find(String text, int limit) {
        return search.find(text, limit);
    }

    @Override
    public synchronized Optional<String> read(String path) {
        String allowed = allowed(path);
        return entry(allowed).map(entry -> content(allowed, entry).plain());
    }

    @Override
    public synchronized void write(String path, String text) {
        String allowed = allowed(path);
        Optional<Entry> entry = entry(allowed);
        ExactText.requireSmall(allowed, text.length());
        ExactText old = entry.map(found -> content(allowed, found)).orElse(ExactText.EMPTY);
        ExactText updated = ExactText.of(allowed, old.replacedBy(text));
        String blob = changes.feed(updated.exact().getBytes(UTF_8), "hash-object", "-w", "--stdin")
                .orThrow()
                .line();
        String mode = entry.map(Entry::mode).orElse(PLAIN_FILE);
        if (!changes.attempt("update-index", "--add", "--cacheinfo", mode, blob, allowed)
                .succeeded()) {
            throw SafePaths.refused(path, "cannot be made there: part of its path is a file");
        }
        entries.put(allowed, new Entry(mode, blob));
        changes.feed(List.of(allowed), "checkout-index", "--force", "-z", "--stdin")
                .orThrow();
    }

    @Override
    public synchronized void delete(String path) {
        String allowed = allowed(path);
        content(allowed, existing(allowed));
        unlist(allowed);
        show(changes.run("write-tree"));
    }

    @Override
    public synchronized void move(String from, String to) {
        String source = allowed(from);
        String target = allowed(to);
        Entry entry = existing(source);
        content(source, entry);
        if (entry(target).isPresent()) {
            throw SafePaths.refused(to, "exists already");
        }
        list(target, entry);
        unlist(source);
        show(changes.run("write-tree"));
    }

    @Override
    public synchronized void revert(String path) {
        String allowed = allowed(path);
        List<String> listed =
                changes.attempt("ls-tree", "-z", base, "--", allowed).orThrow().entries();
        if (listed.isEmpty()) {
            unlist(allowed);
        } else {
            List<String> fields = List.of(listed.getFirst().split("[ \t]", 4));
            list(allowed, new Entry(fields.get(0), fields.get(2)));
        }
        show(changes.run("write-tree"));
    }

    @Override
    public CodeBase current() {
        return new CodeBase() {
            @Override
            public List<String> files() {
                return GitWorktree.this.files();
            }

            @Override
            public Optional<String> text(String path) {
                try {
                    return read(path);
                } catch (Refused _) {
                    return Optional.empty();
                }
            }

            @Override
            public List<String> containing(String text) {
                return changes.attempt("grep", "--cached", "-IlFz", "-e", text).entries().stream()
                        .filter(path -> !Secrets.isLikelyAt(path))
                        .toList();
            }
        };
    }

    @Override
    public CodeBase original() {
        return new CodeBase() {
            @Override
            public List<String> files() {
                return changes.attempt("ls-tree", "-rz", "--name-only", base)
                        .orThrow()
                        .entries();
            }

            @Override
            public Optional<String> text(String path) {
                try {
                    Git.Output blob = changes.attempt("cat-file", "blob", base + ":" + allowed(path));
                    return blob.succeeded()
                            ? Optional.of(ExactText.of(path, blob.bytes()).plain())
                            : Optional.empty();
                } catch (Refused _) {
                    return Optional.empty();
                }
            }

            @Override
            public List<String> containing(String text) {
                return changes.attempt("grep", "-IlFz", "-e", text, base).entries().stream()
                        .map(path -> path.substring(base.length() + 1))
                        .filter(path -> !Secrets.isLikelyAt(path))
                        .toList();
            }
        };
    }

    @Override
    public synchronized String checkpoint() {
        String since = checkpoint;
        checkpoint = changes.run("write-tree");
        return changes.attempt("diff-tree", "--patch", "--full-index", since, checkpoint)
                .orThrow()
                .text();
    }

    @Override
    public synchronized void advance(String diff) {
        changes.feed(diff.getBytes(UTF_8), "apply", "--cached", "--whitespace=nowarn")
                .orThrow();
        checkpoint = changes.run("write-tree");
        show(checkpoint);
    }

    private Entry existing(String path) {
        return entry(path).orElseThrow(() -> SafePaths.refused(path, "does not exist"));
    }

    private void list(String path, Entry entry) {
        if (!changes.attempt("update-index", "--add", "--cacheinfo", entry.mode(), entry.blob(), path)
                .succeeded()) {
            throw SafePaths.refused(path, "cannot be made there: part of its path is a file");
        }
    }

    private void unlist(String path) {
        changes.feed(List.of(path), "update-index", "--force-remove", "-z", "--stdin")
                .orThrow();
    }

    @Override
    public synchronized String diff() {
        String diff = changes.attempt("diff-index", "--cached", "--patch", "--full-index", base)
                .orThrow()
                .text();
        for (FilePatch patch : FilePatch.split(diff)) {
            patch.originalBlob()
                    .ifPresent(blob -> originals.keep(
                            blob,
                            changes.attempt("cat-file", "blob", blob).orThrow().bytes()));
        }
        return diff;
    }

    @Override
    public synchronized void restore(String diff) {
        changes.run("read-tree", base);
        String tree = base;
        if (!diff.isBlank()) {
            List<String> conflicts = FilePatch.split(diff).stream()
                    .filter(patch -> !changes.feed(patch.bytes(), "apply", "--cached", "--whitespace=nowarn")
                            .succeeded())
                    .map(FilePatch::path)
                    .toList();
            if (!conflicts.isEmpty()) {
                restore("");
                throw FilePatch.conflictIn(conflicts);
            }
            tree = changes.run("write-tree");
        }
        checkpoint = tree;
        show(tree);
    }

    /// Lists the index, which must hold this tree, and brings the disk into line with it.
    synchronized void show(String tree) {
        listEntries();
        try {
            mirror.checkOut(tree);
            for (String link : links) {
                link(link);
            }
        } catch (IOException e) {
            throw Folders.failure("prepare the worktree", e);
        }
    }

    @Override
    public CheckResult run(String command, Duration limit, Confinement confinement) {
        var site = new Site(mirror.files(), mirror.gitFolder(), source.root(), links, source.home());
        var secrets = new KnownSecrets(System.getenv(), secretFiles());
        Path scratch = mirror.folder().resolve("check-" + Id.randomValue());
        try {
            CheckResult result = Checks.run(command, site, confinement, Files.createDirectory(scratch), limit);
            return result.withOutput(secrets.mask(result.output()));
        } catch (IOException e) {
            throw Folders.failure("make a temporary folder for the check", e);
        } finally {
            Folders.delete(scratch);
        }
    }

    @Override
    public void close() {
        if (closed.compareAndSet(false, true)) {
            release.run();
        }
    }

    /// Those that a check is likely to load: in the worktree, linked, or at the checkout's root.
    private synchronized List<Path> secretFiles() {
        return Stream.of(
                        entries.keySet().stream(),
                        links.stream(),
                        Folders.children(source.root()).stream().map(file -> String.valueOf(file.getFileName())))
                .flatMap(paths -> paths)
                .filter(Secrets::isLikelyAt)
                .distinct()
                .map(source.root()::resolve)
                .toList();
    }

    private void link(String path) throws IOException {
        Path target = source.root().resolve(path);
        Path link = mirror.files().resolve(path);
        if (!Files.exists(target) || Files.isSymbolicLink(link) || Files.isRegularFile(link)) {
            return;
        }
        if (Files.isDirectory(link)) {
            // An ignored folder with a tracked file in it, such as `.gitkeep`.
            for (Path child : Folders.children(target)) {
                link(path + "/" + child.getFileName());
            }
        } else {
            Files.createDirectories(requireNonNull(link.getParent()));
            Folders.link(link, target);
        }
    }

    private String allowed(String path) {
        String allowed = SafePaths.inside(mirror.files(), path);
        if (Secrets.isLikelyAt(allowed)) {
            throw SafePaths.refused(path, "is likely to hold secrets");
        }
        return allowed;
    }

    private void listEntries() {
        entries.clear();
        for (String listed :
                changes.attempt("ls-files", "--stage", "-z").orThrow().entries()) {
            Matcher entry = ENTRY.matcher(listed);
            if (entry.matches()) {
                entries.put(entry.group(3), new Entry(entry.group(1), entry.group(2)));
            }
        }
    }

    private Optional<Entry> entry(String path) {
        Entry entry = entries.get(path);
        String below = entries.ceilingKey(path + "/");
        if (entry == null
                ? below != null && below.startsWith(path + "/")
                : !entry.mode().startsWith("100")) {
            throw SafePaths.refused(path, "is a folder or a link, not a file");
        }
        if (entry == null && source.wouldNotTrack(path)) {
            throw SafePaths.refused(path, "is ignored by git, or lies in a submodule");
        }
        return Optional.ofNullable(entry);
    }

    private ExactText content(String path, Entry entry) {
        return ExactText.of(
                path, Blobs.inFile(mirror.files().resolve(path), entry.blob()).orElseGet(() -> {
                    ExactText.requireSmall(path, Long.parseLong(changes.run("cat-file", "-s", entry.blob())));
                    return changes.attempt("cat-file", "blob", entry.blob())
                            .orThrow()
                            .bytes();
                }));
    }
}
