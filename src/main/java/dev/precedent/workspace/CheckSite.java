package dev.precedent.workspace;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.precedent.model.Id;
import dev.precedent.model.project.Confinement;
import dev.precedent.model.project.Secrets;
import dev.precedent.model.run.CheckResult;
import dev.precedent.workspace.check.CheckRunner;
import dev.precedent.workspace.check.KnownSecrets;
import dev.precedent.workspace.check.Site;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.NavigableSet;
import java.util.Set;
import java.util.stream.Stream;

/// A worktree's files on disk, where its checks run.
///
/// @param links the ignored paths of the source that checks need
/// @param tracked the source's other files, which a link must not bring back once the run has deleted them
record CheckSite(Mirror mirror, Repository source, List<String> links, NavigableSet<String> tracked) {
    /// Makes the disk hold this tree, the links and nothing else.
    void show(String tree) {
        try {
            mirror.checkOut(tree);
            for (String path : links) {
                for (String place : places(path).toList()) {
                    ScratchFolders.relink(
                            mirror.files().resolve(place), source.root().resolve(place));
                }
            }
        } catch (IOException e) {
            throw ScratchFolders.failure("prepare the worktree", e);
        }
    }

    /// @param files those in the worktree
    /// @param masked the secrets that they are known to hold
    CheckResult run(String command, Duration limit, Confinement confinement, List<String> files, Set<String> masked) {
        var site = new Site(mirror.files(), mirror.gitFolder(), source.root(), links, source.home());
        var secrets = new KnownSecrets(System.getenv(), secretFiles(files), masked);
        Path scratch = mirror.folder().resolve("check-" + Id.randomValue());
        try (var copies = new LinkedCopies(mirror.folder().resolve("copies"), mirror.files(), source.root())) {
            if (!CheckRunner.confines(confinement)) {
                copies.replace(placedLinks());
            }
            CheckResult result = CheckRunner.run(command, site, confinement, Files.createDirectory(scratch), limit);
            return new CheckResult(
                    Secrets.mask(command),
                    result.exitCode(),
                    secrets.mask(result.output()),
                    result.millis(),
                    result.timedOut());
        } catch (IOException e) {
            throw ScratchFolders.failure("prepare the folders of the check", e);
        } finally {
            ScratchFolders.delete(scratch);
        }
    }

    /// Those that a check is likely to load: in the worktree, linked, or at the checkout's root.
    private List<Path> secretFiles(List<String> files) {
        return Stream.of(
                        files.stream(),
                        links.stream(),
                        ScratchFolders.children(source.root()).stream().map(file -> String.valueOf(file.getFileName())))
                .flatMap(paths -> paths)
                .filter(Secrets::isLikelyAt)
                .distinct()
                .map(source.root()::resolve)
                .toList();
    }

    /// The paths that are links to the source, or are to be.
    private List<String> placedLinks() {
        return links.stream().flatMap(this::places).distinct().toList();
    }

    private Stream<String> places(String path) {
        Path target = source.root().resolve(path);
        Path place = mirror.files().resolve(path);
        // A link further up covers it, and what lies behind that is the developer's own.
        boolean covered = Listing.foldersOf(path).stream()
                .anyMatch(folder -> Files.isSymbolicLink(mirror.files().resolve(folder)));
        if (covered || tracked.contains(path) || !Files.exists(target)) {
            return Stream.empty();
        }
        if (Files.isDirectory(place, NOFOLLOW_LINKS)
                || !tracked.subSet(path + "/", path + (char) ('/' + 1)).isEmpty()) {
            // An ignored folder with a tracked file in it, such as `.gitkeep`.
            return ScratchFolders.children(target).stream().flatMap(child -> places(path + "/" + child.getFileName()));
        }
        return !Files.exists(place, NOFOLLOW_LINKS) || ScratchFolders.isLinkTo(place, target)
                ? Stream.of(path)
                : Stream.empty();
    }
}
