package dev.precedent.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.precedent.testing.TestRepo;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/// A scratch clone of a public repository, which is set back to before one commit after another.
record PastClone(TestRepo repo) {
    /// What a commit changed, and the bytes that it left at those of its paths that exist.
    record Goal(PastCommit commit, List<FileChange> changes, Map<String, byte[]> files) {}

    static PastClone of(Path source, Path folder) throws IOException {
        new TestRepo(Files.createDirectories(folder))
                .git("clone", "--quiet", "--shared", "--no-checkout", "--template=", source.toString(), ".");
        return new PastClone(new TestRepo(folder));
    }

    /// The newest that qualify along the first parents. Prints how many were passed over on the way, and why.
    List<PastCommit> newest(int count) {
        var commits = new ArrayList<PastCommit>();
        var passedOver = new TreeMap<String, Integer>();
        String log = repo.git("log", "--first-parent", "--min-parents=1", "--format=%H %s");
        for (String line : log.lines().toList()) {
            if (commits.size() == count) {
                break;
            }
            String[] fields = line.split(" ", 2);
            PastCommit commit = PastCommit.read(repo, fields[0], fields[1]);
            commit.objection()
                    .ifPresentOrElse(why -> passedOver.merge(why, 1, Integer::sum), () -> commits.add(commit));
        }
        System.out.printf(
                "%d commits from %s back. Passed over: %s%n",
                commits.size(), repo.git("rev-parse", "HEAD"), passedOver);
        return commits;
    }

    /// Checks out the commit's parent. Texts are read from checkouts, so they have the line ends that a user has.
    Goal goBefore(PastCommit commit) throws IOException {
        repo.git("clean", "--quiet", "-fdx");
        Map<String, byte[]> after = filesAt(commit.id(), commit.paths());
        Map<String, byte[]> before = filesAt(commit.id() + "^", commit.paths());
        List<FileChange> changes = commit.entries().stream()
                .map(entry -> new FileChange(
                        entry.oldPath(), entry.newPath(), text(before, entry.oldPath()), text(after, entry.newPath())))
                .toList();
        return new Goal(commit, changes, after);
    }

    /// The paths where the working tree is not the commit's, byte for byte. Modes are not compared.
    List<String> differences(Goal goal) throws IOException {
        List<String> paths = goal.commit().paths();
        Map<String, byte[]> now = read(paths);
        var differing = new TreeSet<String>();
        paths.stream()
                .filter(path -> !Arrays.equals(now.get(path), goal.files().get(path)))
                .forEach(differing::add);
        String status = repo.git("status", "--porcelain", "-z", "--no-renames", "--untracked-files=all", "--ignored");
        for (String line : status.split("\0", -1)) {
            if (!line.isEmpty() && !paths.contains(line.substring(3))) {
                differing.add(line.substring(3));
            }
        }
        return List.copyOf(differing);
    }

    private Map<String, byte[]> filesAt(String revision, List<String> paths) throws IOException {
        repo.git("checkout", "--quiet", "--force", "--detach", revision);
        return read(paths);
    }

    private Map<String, byte[]> read(List<String> paths) throws IOException {
        var files = new HashMap<String, byte[]>();
        for (String path : paths) {
            Path file = repo.root().resolve(path);
            if (Files.isRegularFile(file)) {
                files.put(path, Files.readAllBytes(file));
            }
        }
        return files;
    }

    private static String text(Map<String, byte[]> files, @Nullable String path) {
        return new String(files.getOrDefault(path, new byte[0]), UTF_8);
    }
}
