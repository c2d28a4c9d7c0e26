package dev.precedent.workspace;

import dev.precedent.engine.port.Ancestry;
import dev.precedent.model.Id;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.ProjectId;
import dev.precedent.model.project.Clone;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/// Asks a checkout's git where it came from.
record GitAncestry(Repository repository) implements Ancestry {
    /// A URL, or `host:path` as scp has it. One letter before a colon is a drive.
    private static final Pattern ON_A_SERVER = Pattern.compile("(?!file://)[^/\\\\]{2,}:.*");

    private static final int MOST_CLONES_OF_CLONES = 5;

    private record Source(String address, boolean hosted) {}

    @Override
    public Clone describe() {
        // Every copy of the sample is one project.
        Source source = Demo.isCopy(repository.root(), repository.home())
                ? new Source("the sample project", true)
                : source(repository.root(), MOST_CLONES_OF_CLONES);
        String oldest = oldestCommit();
        return new Clone(
                Id.derivedValue(repository.home().toString(), System.getProperty("user.name")),
                gitFolder(repository.root()).toString(),
                madeAt(),
                hasParent(oldest) ? "" : oldest,
                repository.git().run("rev-parse", "HEAD"),
                source.address(),
                source.hosted());
    }

    @Override
    public List<ProjectId> plainIds() {
        String oldest = oldestCommit();
        String origin = repository.git().attempt("config", "remote.origin.url").line();
        if (origin.isEmpty()) {
            return List.of(new ProjectId(oldest));
        }
        // A shallow clone's oldest commit is not the root, and moves with each fetch. Where it came from does not.
        var shallow = new ProjectId(Id.derivedValue("shallow", hostAndPath(origin)));
        return hasParent(oldest) ? List.of(shallow) : List.of(new ProjectId(oldest), shallow);
    }

    @Override
    public Instant madeAt() {
        Path folder = gitFolder(repository.root());
        try {
            return Files.readAttributes(folder, BasicFileAttributes.class)
                    .creationTime()
                    .toInstant()
                    .truncatedTo(ChronoUnit.MILLIS);
        } catch (IOException e) {
            throw ScratchFolders.failure("read " + folder, e);
        }
    }

    @Override
    public boolean hasCommit(String id) {
        return id.matches("\\p{XDigit}{40,64}")
                && repository.git().attempt("cat-file", "-e", id).succeeded();
    }

    @Override
    public boolean isGone(Clone other) {
        return !new File(other.folder()).exists();
    }

    /// The one that first parents lead to, which stays the same when another history is merged in.
    private String oldestCommit() {
        Git.Output first = repository.git().attempt("rev-list", "--max-parents=0", "--first-parent", "HEAD", "--");
        if (!first.succeeded()) {
            throw PrecedentException.badInput("%s has no commit yet. Make one first.".formatted(repository.root()));
        }
        return first.line();
    }

    private boolean hasParent(String commit) {
        return repository
                .git()
                .run("cat-file", "commit", commit)
                .lines()
                .skip(1)
                .limit(1)
                .anyMatch(line -> line.startsWith("parent "));
    }

    /// A clone of another checkout comes from where that one does.
    private static Source source(Path checkout, int hops) {
        Git git = Git.reading(checkout);
        List<String> remotes = git.attempt("remote").text().lines().toList();
        if (remotes.isEmpty()) {
            return new Source(gitFolder(checkout).toString(), false);
        }
        String remote = remotes.contains("origin") ? "origin" : remotes.getFirst();
        String url = git.attempt("remote", "get-url", "--", remote).line();
        if (ON_A_SERVER.matcher(url).matches()) {
            String withoutPort =
                    url.replaceFirst("^(\\w+://[^/]*):\\d+/", "$1/").replaceFirst("\\?.*", "");
            return new Source(hostAndPath(withoutPort).replace("//", "/").toLowerCase(Locale.ROOT), true);
        }
        Path folder = checkout.resolve(url.replaceFirst("^file://", "").replaceFirst("/\\.git/*$", ""))
                .normalize();
        boolean isCheckout = Files.exists(folder.resolve(".git"))
                && Git.reading(folder).attempt("rev-parse", "--git-dir").succeeded();
        return isCheckout && hops > 0 ? source(folder, hops - 1) : new Source(folder.toString(), false);
    }

    private static Path gitFolder(Path checkout) {
        return Path.of(Git.reading(checkout).run("rev-parse", "--path-format=absolute", "--git-common-dir"));
    }

    private static String hostAndPath(String url) {
        return url.replaceFirst("^(\\w+://)?([^/]*@)?", "")
                .replaceFirst("(\\.git)?/*$", "")
                .replace(':', '/');
    }
}
