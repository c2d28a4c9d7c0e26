package dev.precedent.workspace;

import static java.util.Objects.requireNonNull;

import dev.precedent.model.Id;
import dev.precedent.model.project.Confinement;
import dev.precedent.model.project.Secrets;
import dev.precedent.model.run.CheckResult;
import dev.precedent.workspace.check.Checks;
import dev.precedent.workspace.check.KnownSecrets;
import dev.precedent.workspace.check.Site;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;

/// A worktree's files on disk, where its checks run.
///
/// @param links the ignored paths of the source that checks need
record CheckSite(Mirror mirror, Repository source, List<String> links) {
    /// Makes the disk hold this tree, the links and nothing else.
    void show(String tree) {
        try {
            mirror.checkOut(tree);
            for (String link : links) {
                link(link);
            }
        } catch (IOException e) {
            throw Folders.failure("prepare the worktree", e);
        }
    }

    /// @param files those in the worktree
    CheckResult run(String command, Duration limit, Confinement confinement, List<String> files) {
        var site = new Site(mirror.files(), mirror.gitFolder(), source.root(), links, source.home());
        var secrets = new KnownSecrets(System.getenv(), secretFiles(files));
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

    /// Those that a check is likely to load: in the worktree, linked, or at the checkout's root.
    private List<Path> secretFiles(List<String> files) {
        return Stream.of(
                        files.stream(),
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
}
