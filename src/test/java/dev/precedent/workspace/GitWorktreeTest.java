package dev.precedent.workspace;

import static dev.precedent.model.PrecedentException.Kind.CONFLICT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.precedent.engine.port.Worktree;
import dev.precedent.model.RunId;
import dev.precedent.model.Sha256;
import dev.precedent.model.diff.Diff;
import dev.precedent.model.project.Confinement;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class GitWorktreeTest extends WorkspaceFixture {
    @Test
    void startsFromTheFilesAsTheyAreNow() {
        repo.write("edited.txt", "old\n").write("deleted.txt", "x\n").commit("Add");
        repo.write("edited.txt", "new\n")
                .delete("deleted.txt")
                .write("untracked.txt", "u\n")
                .write("build/out", "x");

        try (Worktree worktree = worktree()) {
            assertThat(worktree.read("edited.txt")).contains("new\n");
            assertThat(worktree.read("deleted.txt")).isEmpty();
            assertThat(output(worktree, "ls")).isEqualTo("edited.txt\nuntracked.txt\n");
            assertThat(worktree.diff()).isEmpty();
        }
        assertThat(home.resolve("worktrees")).isEmptyDirectory();
    }

    @Test
    void neitherARunNorItsChecksTouchTheCheckoutOrItsGitFolder() throws IOException {
        repo.write("a.txt", "staged\n").git("add", "a.txt");
        repo.write("a.txt", "unstaged\n");
        Map<Path, String> before = contents(repo.root());

        try (Worktree worktree = worktree()) {
            worktree.write("a.txt", "the run's\n");
            output(
                    worktree,
                    "git config user.name x && git config user.email x@example.invalid && git branch new && git stash -q");
        }

        assertThat(contents(repo.root())).isEqualTo(before);
    }

    @Test
    void theRepositorysHooksFiltersAndSettingsHaveNoSay() throws IOException {
        Path ran = folder.resolve("ran");
        Path script = Files.writeString(folder.resolve("script"), "#!/bin/sh\ntouch '%s'\n".formatted(ran));
        assertThat(script.toFile().setExecutable(true)).isTrue();
        repo.write("é.txt", "a\r\n$Id$\r\n")
                .write(".gitattributes", "* text=auto ident filter=f -diff\n")
                .commit("Add");
        Files.copy(
                script,
                Files.createDirectories(repo.root().resolve(".git/hooks")).resolve("post-checkout"));
        Stream.of("filter.f.clean", "filter.f.smudge", "diff.external", "core.fsmonitor")
                .forEach(key -> repo.git("config", key, script.toString()));
        Stream.of("core.autocrlf", "diff.noprefix", "core.quotePath").forEach(key -> repo.git("config", key, "true"));
        repo.git("config", "color.ui", "always");

        String diff = diffOf("é.txt", "b\n$Id$\n");
        checkout.apply(RunId.random(), diff);

        assertThat(diff).startsWith("diff --git a/é.txt b/é.txt\n").endsWith("-a\r\n+b\r\n $Id$\r\n");
        assertThat(repo.read("é.txt")).isEqualTo("b\r\n$Id$\r\n");
        assertThat(ran).doesNotExist();
    }

    @Test
    void whatChecksWriteReachesNeitherTheDiffNorARead() {
        repo.write("a.txt", "a\n").write("b.txt", "b\n");
        try (Worktree worktree = worktree()) {
            worktree.write("a.txt", "mine\n");
            assertThat(output(worktree, "cat a.txt; echo x >> a.txt; rm b.txt; echo y > new.txt"))
                    .isEqualTo("mine\n");

            assertThat(worktree.read("a.txt")).contains("mine\n");
            assertThat(Diff.parse(worktree.diff()).summary()).isEqualTo("1 file, +1 −1");
        }
    }

    @Test
    void restoreGoesBackToTheBaseAndThenAppliesAnEarlierDiff() {
        repo.write("a.txt", "a\n");
        String earlier = diffOf("a.txt", "earlier\n", "dir/new.txt", "new\n");
        try (Worktree worktree = worktree()) {
            worktree.write("other.txt", "x\n");
            output(worktree, "mkdir build; touch build/out; rm .gitignore");
            worktree.restore(earlier);

            assertThat(worktree.diff()).isEqualTo(earlier);
            assertThat(output(worktree, "ls; cat a.txt .gitignore"))
                    .isEqualTo("a.txt\ndir\nearlier\nbuild/\nnode_modules/\n");
            worktree.restore("");
            assertThat(output(worktree, "ls; cat a.txt")).isEqualTo("a.txt\na\n");
        }
    }

    @Test
    void restoringADiffThatNoLongerFitsIsAConflict() {
        repo.write("a.txt", "a\n");
        String earlier = diffOf("a.txt", "earlier\n", "b.txt", "b\n");
        repo.write("a.txt", "moved on\n");
        try (Worktree worktree = worktree()) {
            assertFails(CONFLICT, () -> worktree.restore(earlier), "a.txt");
            assertThat(worktree.diff()).isEmpty();
        }
    }

    @Test
    void theNextWorktreeKeepsNothingOfTheLast() {
        repo.write("a.txt", "a\n").write("dropped.txt", "x\n").write("later-ignored", "x\n");
        try (Worktree first = worktree()) {
            first.write("a.txt", "b\n");
            output(first, "mkdir build; touch build/out");
        }
        repo.delete("dropped.txt").write("dropped.txt/now-a-folder", "x\n").write(".gitignore", "later-ignored\n");

        try (Worktree second = worktree()) {
            assertThat(output(second, "ls -p; cat a.txt")).isEqualTo("a.txt\ndropped.txt/\na\n");
        }
    }

    @Test
    void aDamagedSpareIsReplaced() {
        repo.write("a.txt", "a\n");
        try (Worktree first = worktree()) {
            first.run("echo damaged > ../git/source.index", Duration.ofMinutes(1), Confinement.OFF);
        }
        try (Worktree second = worktree()) {
            assertThat(second.read("a.txt")).contains("a\n");
        }
    }

    @Test
    void worktreesOpenAtOnceAreApartAndShareABase() {
        repo.write("a.txt", "a\n");
        try (Worktree one = worktree();
                Worktree two = worktree()) {
            one.write("a.txt", "one\n");

            assertThat(output(two, "cat a.txt")).isEqualTo("a\n");
            repo.commit("Add");
            assertThat(one.base()).isEqualTo(two.base()).isEqualTo(repo.git("rev-parse", "HEAD^{tree}"));
        }
    }

    @Test
    void linkedPathsServeTheChecksAndOutliveTheWorktree() {
        repo.write("node_modules/lib/index.js", "lib\n")
                .write("build/.gitkeep", "")
                .write("build/tool", "tool\n");
        repo.git("add", "--force", "build/.gitkeep");
        try (Worktree worktree = worktree("node_modules", "build/", "absent");
                Worktree _ = worktree("node_modules")) {
            worktree.restore("");

            assertThat(output(worktree, "cat node_modules/lib/index.js build/tool"))
                    .isEqualTo("lib\ntool\n");
            assertThatThrownBy(() -> worktree.write("node_modules/lib/index.js", "x"))
                    .isInstanceOf(Worktree.Refused.class);
        }
        assertThat(repo.read("node_modules/lib/index.js")).isEqualTo("lib\n");
    }

    @Test
    void refusesWhatAgentsMayNotTouchAndSaysWhy() throws IOException {
        repo.write("src/a.js", "a\n").write(".env", "TOKEN=x\n").write("logo.png", new byte[] {1, 0, 2});
        repo.write("latin.txt", new byte[] {(byte) 0xE9}).write("big.txt", "x".repeat(ExactText.MOST_BYTES + 1));
        repo.write("key.txt", "-----BEGIN PRIVATE KEY-----\n" + "A".repeat(64));
        Files.createSymbolicLink(repo.root().resolve("out"), folder);
        var reasons = Map.ofEntries(
                Map.entry("../x", "\"..\""),
                Map.entry("src/../../x", "\"..\""),
                Map.entry(folder.resolve("x").toString(), "absolute"),
                Map.entry("C:/x", "absolute"),
                Map.entry("..\\x", "backslash"),
                Map.entry("a\nb", "control"),
                Map.entry("", "no file"),
                Map.entry("x".repeat(300), "too long"),
                Map.entry(".git", "git itself"),
                Map.entry("src/.GIT/config", "git itself"),
                Map.entry("out", "link"),
                Map.entry("out/x", "link"),
                Map.entry("src", "folder"),
                Map.entry("build/out.js", "ignored"),
                Map.entry(".env", "secrets"),
                Map.entry("key.txt", "private key"),
                Map.entry("logo.png", "binary"),
                Map.entry("latin.txt", "UTF-8"),
                Map.entry("big.txt", "1 MiB"));

        try (Worktree worktree = worktree()) {
            reasons.forEach((path, reason) -> {
                assertThatThrownBy(() -> worktree.read(path), "%s", path)
                        .isInstanceOf(Worktree.Refused.class)
                        .hasMessageContaining(reason);
                assertThatThrownBy(() -> worktree.write(path, "x\n"), "%s", path)
                        .isInstanceOf(Worktree.Refused.class)
                        .hasMessageContaining(reason);
            });
            assertThatThrownBy(() -> worktree.write("src/a.js/b.js", "x\n")).isInstanceOf(Worktree.Refused.class);
            assertThat(worktree.diff()).isEmpty();
        }
    }

    @Test
    void clearsOnlyTheWorktreesOfDeadProcesses() throws IOException {
        // This process's number, as held by one that ended long before it started.
        Path stale = Files.createDirectories(home.resolve(
                "worktrees/%s-1000-run/files".formatted(ProcessHandle.current().pid())));
        var leftover = new ProcessBuilder("sleep", "600");
        leftover.environment().put("PRECEDENT_CHECK", stale.toString());
        Process orphan = leftover.start();
        try (Worktree live = worktree()) {
            checkout.clearStaleWorktrees();

            assertThat(stale.getParent()).doesNotExist();
            assertThat(live.read(".gitignore")).isPresent();
            assertThat(orphan.onExit()).succeedsWithin(Duration.ofSeconds(30));
        } finally {
            orphan.destroyForcibly();
        }
    }

    private static Map<Path, String> contents(Path root) throws IOException {
        var contents = new HashMap<Path, String>();
        try (Stream<Path> files = Files.walk(root)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                contents.put(file, Sha256.of(Files.readAllBytes(file)));
            }
        }
        return contents;
    }
}
