package dev.precedent.formats.docs;

import dev.precedent.engine.docs.Doc;
import dev.precedent.engine.docs.DocSource;
import dev.precedent.formats.NearestName;
import dev.precedent.formats.RepositoryFiles;
import dev.precedent.formats.TextFile;
import dev.precedent.formats.rules.Instructions;
import dev.precedent.formats.rules.RulesFiles;
import dev.precedent.model.Cancelled;
import dev.precedent.model.Glob;
import dev.precedent.model.Sha256;
import dev.precedent.model.Words;
import dev.precedent.model.docs.DocState;
import dev.precedent.model.docs.LineRange;
import dev.precedent.model.knowledge.Instruction;
import dev.precedent.model.project.Secrets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/// Reads docs from the checkout at every call, and splits one again only when its bytes have changed.
public final class RepositoryDocs implements DocSource {
    /// The most docs that one folder or glob may stand for.
    private static final int MOST_DOCS = 5_000;

    /// What lies among docs without being one. Some of it is text, but none of it is for reading.
    private static final Glob ASSETS = new Glob(
            "{.DS_Store,.gitkeep,.gitignore,*.{png,jpg,jpeg,gif,webp,ico,svg,pdf,drawio,excalidraw,map,lock,min.js,min.css},package-lock.json}");

    private static final Pattern ONLY_INTRODUCES = Pattern.compile("#.*|.*:[*_\\s]*|\\s*");

    private static final Logger LOG = LoggerFactory.getLogger(RepositoryDocs.class);

    private final RepositoryFiles repository;
    private final Supplier<List<String>> files;
    private final Map<String, Doc> latest = new ConcurrentHashMap<>();

    /// @param files every file that git does not ignore
    public RepositoryDocs(Path root, Supplier<List<String>> files) {
        this.repository = new RepositoryFiles(root);
        this.files = files;
    }

    @Override
    public Listing collect(String entry) {
        Optional<String> tidied = repository.tidy(entry);
        Optional<String> found = repository.find(entry);
        if (entry.isBlank()) {
            return failed(entry, DocState.State.MISSING, "One entry is empty. Name a file, a folder or a glob.");
        }
        if (tidied.isEmpty() || found.filter(this::leadsOutside).isPresent()) {
            return failed(
                    entry,
                    DocState.State.UNREADABLE,
                    "\"%s\" is outside the repository, so it is not read. Copy it in.".formatted(entry));
        }
        Optional<Path> real = found.flatMap(repository::inside);
        if (real.isEmpty()) {
            return entry.matches(".*[*?{].*") ? matching(entry, tidied.get()) : missing(entry, "does not exist");
        }
        return Files.isDirectory(real.get())
                ? members(entry, under(real.get(), _ -> true), "holds no text file")
                : load(List.of(found.orElseThrow()), true);
    }

    @Override
    public Optional<Doc> open(String path) {
        return repository
                .find(path)
                .flatMap(found -> load(List.of(found), true).docs().stream().findFirst());
    }

    @Override
    public Doc split(String path, String text) {
        return split(path, Sha256.of(text), TextFile.clean(text));
    }

    @Override
    public List<Instruction> instructionsIn(Doc doc) {
        return Instructions.in(doc.path(), doc.text());
    }

    @Override
    public Doc without(Doc doc, List<LineRange> unwanted) {
        List<Doc.Part> parts = Splitter.split(doc.path(), doc.text(), isForTools(doc.path()), unwanted).stream()
                .filter(part -> !part.text().lines().allMatch(ONLY_INTRODUCES.asMatchPredicate()))
                .toList();
        return new Doc(doc.path(), doc.sha256(), doc.contentHash(), doc.text(), parts);
    }

    @Override
    public List<Rule> rulesFor(List<String> paths) {
        return new RulesFiles(repository, this::rulesText)
                .applyingTo(paths).stream()
                        .flatMap(rule -> open(rule.path()).map(doc -> new Rule(doc, rule.onRequest())).stream())
                        .toList();
    }

    /// Nobody configured a rules file, so one that cannot be read must not stop a run.
    private Optional<String> rulesText(String path) {
        Listing listing = load(List.of(path), true);
        listing.faults().forEach(fault -> LOG.warn("A rules file was left out. {}", fault.message()));
        return listing.docs().stream().findFirst().map(Doc::text);
    }

    private boolean leadsOutside(String path) {
        return repository.named(path).isPresent() && repository.inside(path).isEmpty();
    }

    private Listing matching(String entry, String pattern) {
        String fixed = RepositoryFiles.folderOf(pattern.split("[*?{]", 2)[0]);
        var glob = new Glob(TextFile.fold(pattern.substring(fixed.length()))
                .replaceFirst("^", entry.matches(".*[/\\\\].*") ? "/" : ""));
        List<String> paths = repository
                .find(fixed)
                .flatMap(repository::inside)
                .map(folder -> under(folder, glob::matches))
                .orElse(List.of());
        return members(entry, paths, "matches no text file");
    }

    /// The files under a folder whose path from it is wanted. Git's list spares a walk through build output, but a
    /// folder that was asked for is read even if git ignores all of it.
    private List<String> under(Path folder, Predicate<String> wanted) {
        String name = repository.nameOf(folder);
        String prefix = name.isEmpty() ? "" : TextFile.fold(name) + "/";
        List<String> known = files.get().stream()
                .filter(path -> TextFile.fold(path).startsWith(prefix))
                .toList();
        return (known.isEmpty() ? RepositoryFiles.walk(folder).stream().map(repository::nameOf) : known.stream())
                .filter(path -> wanted.test(TextFile.fold(path).substring(prefix.length()))
                        && !ASSETS.matches(path)
                        && !Secrets.isLikelyAt(path))
                .sorted()
                .toList();
    }

    private Listing members(String entry, List<String> paths, String otherwise) {
        if (paths.size() > MOST_DOCS) {
            return failed(
                    entry,
                    DocState.State.UNREADABLE,
                    "\"%s\" stands for %s, and the limit is %s. Name a narrower folder or glob."
                            .formatted(entry, Words.count(paths.size(), "file"), Words.count(MOST_DOCS, "file")));
        }
        Listing listing = load(paths, false);
        return listing.docs().isEmpty() && listing.faults().isEmpty() ? missing(entry, otherwise) : listing;
    }

    /// Among the files of a folder, a binary one is passed over, unless its name says that it was meant as a doc.
    private Listing load(List<String> paths, boolean named) {
        var docs = new ArrayList<Doc>();
        var faults = new ArrayList<Fault>();
        for (String path : paths) {
            Cancelled.check();
            Optional<Path> real = repository.inside(path).filter(file -> !Files.isDirectory(file));
            try {
                if (real.filter(file -> Secrets.isLikelyAt(path) || Secrets.isLikelyAt(repository.nameOf(file)))
                        .isPresent()) {
                    if (named) {
                        faults.add(new Fault(
                                path,
                                DocState.State.UNREADABLE,
                                "\"%s\" is likely to hold secrets, so it is not read. Name another file."
                                        .formatted(path)));
                    }
                } else if (real.isPresent()) {
                    TextFile file = TextFile.read(real.get());
                    docs.add(split(path, file.sha256(), file.text()));
                }
            } catch (TextFile.Unreadable e) {
                if (named || !e.isBinary() || TextFile.isMarkdown(path)) {
                    faults.add(new Fault(path, DocState.State.UNREADABLE, "\"%s\" %s".formatted(path, e.getMessage())));
                }
            }
        }
        return new Listing(named, docs, faults);
    }

    private Doc split(String path, String sha256, String unmasked) {
        Doc known = latest.get(path);
        if (known != null && known.sha256().equals(sha256)) {
            return known;
        }
        String text = TextFile.masked(path, unmasked);
        var doc = new Doc(path, sha256, Sha256.of(text), text, Splitter.split(path, text, isForTools(path)));
        latest.put(path, doc);
        return doc;
    }

    private static boolean isForTools(String path) {
        return RulesFiles.hasSettings(path) || path.endsWith("/agent.md") || path.endsWith("/SKILL.md");
    }

    private Listing missing(String entry, String problem) {
        String typed = repository.tidy(entry).orElse(entry);
        List<String> existing =
                files.get().stream().filter(path -> !path.equals(typed)).toList();
        String nearest = NearestName.to(typed, existing)
                .map(" The nearest existing name is \"%s\"."::formatted)
                .orElse("");
        return failed(
                entry,
                DocState.State.MISSING,
                "\"%s\" %s.%s Correct the entry under requiredDocs.".formatted(entry, problem, nearest));
    }

    private static Listing failed(String entry, DocState.State state, String message) {
        return new Listing(true, List.of(), List.of(new Fault(entry, state, message)));
    }
}
