package dev.precedent.workspace;

import static java.util.Objects.requireNonNull;

import dev.precedent.engine.port.Worktree;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.RunId;
import dev.precedent.model.project.ProjectConfig;
import dev.precedent.workspace.check.CheckRunner;
import dev.precedent.workspace.find.FileFinder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/// Makes one checkout's worktrees, and keeps the last closed one as a spare from which the next is quick to make.
final class Worktrees {
    private static final Logger LOG = LoggerFactory.getLogger(Worktrees.class);
    private static final String SPARES = "spare-worktrees";
    private static final String MODULES = "node_modules";
    private static final Duration SPARE_LIFE = Duration.ofDays(7);

    private final Repository source;
    private final Originals originals;
    private final FileFinder finder;
    private final Path inUse;
    private final Path spares;

    Worktrees(Repository source, Originals originals, FileFinder finder, Path home) {
        this.finder = finder;
        this.source = source;
        this.originals = originals;
        this.inUse = home.resolve("worktrees");
        this.spares = home.resolve(SPARES);
    }

    /// Where the files that earlier runs began on are, for as long as the checkout's spare lasts.
    static Path spareObjects(Repository source, Path home) {
        return home.resolve(SPARES, source.key(), "git", "objects");
    }

    Worktree create(RunId run, List<String> link) {
        List<String> links = link.stream().map(Worktrees::linkPath).toList();
        Path folder = inUse.resolve(ScratchFolders.ownedName(run.abbreviated()));
        if (move(spares.resolve(source.key()), folder)) {
            try {
                return open(folder, links);
            } catch (PrecedentException e) {
                // A check may have damaged it, or `git gc` pruned an object that it borrowed.
                LOG.info("The spare worktree is unusable; making a new one", e);
            }
        }
        return open(folder, links);
    }

    void clearStale() {
        for (Path folder : ScratchFolders.children(inUse)) {
            if (ScratchFolders.isAbandoned(folder)) {
                CheckRunner.endLeftovers(new Mirror(folder, source).files());
                ScratchFolders.delete(folder);
            }
        }
        for (Path spare : ScratchFolders.children(spares)) {
            // Claimed first, so that no other process takes it half deleted.
            Path claimed = inUse.resolve(ScratchFolders.ownedName("expired"));
            if (ScratchFolders.isOlderThan(spare, SPARE_LIFE) && move(spare, claimed)) {
                ScratchFolders.delete(claimed);
            }
        }
    }

    private Worktree open(Path folder, List<String> links) {
        var mirror = new Mirror(folder, source);
        try {
            Map<String, BasicFileAttributes> files = source.files();
            String base = mirror.snapshot(files);
            var site = new CheckSite(
                    mirror, source, withPackagesModules(links, files.keySet()), new TreeSet<>(files.keySet()));
            site.show(base);
            return new GitWorktree(
                    site, base, originals, (text, limit) -> finder.find(files, text, limit), () -> release(folder));
        } catch (IOException e) {
            ScratchFolders.delete(folder);
            throw ScratchFolders.failure("make a worktree in " + inUse, e);
        } catch (RuntimeException e) {
            ScratchFolders.delete(folder);
            throw e;
        }
    }

    /// In a workspace, each package has a `node_modules` of its own, which belongs with the root's.
    private static List<String> withPackagesModules(List<String> links, Set<String> files) {
        Stream<String> ofPackages = links.stream()
                .filter(link -> ("/" + link).endsWith("/" + MODULES))
                .map(link -> link.substring(0, link.length() - MODULES.length()))
                .flatMap(root -> files.stream().filter(file -> file.startsWith(root) && file.endsWith("/package.json")))
                .map(file -> file.substring(0, file.lastIndexOf('/') + 1) + MODULES);
        return Stream.concat(links.stream(), ofPackages).distinct().toList();
    }

    private void release(Path folder) {
        if (!move(folder, spares.resolve(source.key()))) {
            ScratchFolders.delete(folder);
        }
    }

    /// Of the processes that race for a spare or for its place, one wins.
    private static boolean move(Path from, Path to) {
        try {
            Files.createDirectories(requireNonNull(to.getParent()));
            Files.move(from, to, StandardCopyOption.ATOMIC_MOVE);
            return true;
        } catch (IOException _) {
            return false;
        }
    }

    private static String linkPath(String path) {
        try {
            return SafePaths.plain(path);
        } catch (Worktree.Refused e) {
            throw PrecedentException.badInput(
                    "Correct `link` in %s: %s".formatted(ProjectConfig.FILE_NAME, e.getMessage()));
        }
    }
}
