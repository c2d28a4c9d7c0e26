package dev.precedent.workspace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.precedent.engine.port.Worktree;
import dev.precedent.learning.guard.Guards;
import dev.precedent.model.diff.ChangedFile;
import dev.precedent.model.diff.Diff;
import dev.precedent.model.diff.FileDiff;
import dev.precedent.model.knowledge.Guard;
import dev.precedent.syntax.TreeSitterSyntax;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class DeleteAndMoveTest extends WorkspaceFixture {
    private static final byte[] IMAGE = {1, 0, 2, (byte) 0xFF};

    @Test
    void everyKindOfChangeAppliesWithPlainGitAndIsRestored() throws IOException {
        repo.write("old/a b.txt", "one\r\n").write("run.sh", "true\n").write("gone.txt", "x\n");
        repo.write("logo.png", IMAGE).write("junk.png", IMAGE).write("latin.txt", new byte[] {(byte) 0xE9, '\n'});
        repo.write("dir/only.txt", "x\n").write("file", "y\n").write("mod", "z\n");
        assertThat(repo.root().resolve("run.sh").toFile().setExecutable(true)).isTrue();
        repo.commit("Add");
        var steps = new ArrayList<String>();
        String diff;
        try (Worktree worktree = worktree()) {
            worktree.move("old/a b.txt", "é.txt");
            worktree.move("logo.png", "img/logo.png");
            List.of("gone.txt", "junk.png", "latin.txt", "dir/only.txt", "file").forEach(worktree::delete);
            steps.add(worktree.checkpoint());
            worktree.move("é.txt", "new/c d.txt");
            worktree.write("new/c d.txt", "quite another\n");
            worktree.move("run.sh", "bin/run.sh");
            worktree.move("mod", "mod/index");
            worktree.write("dir", "now a file\n");
            worktree.write("file/empty", "");
            steps.add(worktree.checkpoint());
            diff = worktree.diff();

            assertThat(output(worktree, "bin/run.sh; ls -p")).isEqualTo("bin/\ndir\nfile/\nimg/\nmod/\nnew/\n");
        }
        try (Worktree worktree = worktree()) {
            steps.forEach(worktree::advance);
            assertThat(worktree.diff()).isEqualTo(diff);
            worktree.restore(diff);
            assertThat(worktree.diff()).isEqualTo(diff);
            assertThat(worktree.checkpoint()).isEmpty();
            worktree.restore("");
            assertThat(output(worktree, "cat file dir/only.txt mod")).isEqualTo("y\nx\nz\n");
        }
        repo.git("apply", Files.writeString(folder.resolve("patch"), diff).toString());

        assertThat(Diff.parse(diff).files())
                .extracting(FileDiff::title)
                .contains("new/c d.txt (moved from old/a b.txt)", "junk.png (deleted)", "file/empty (new file)");
        assertThat(checkout.files())
                .containsExactly(
                        ".gitignore", "bin/run.sh", "dir", "file/empty", "img/logo.png", "mod/index", "new/c d.txt");
        assertThat(repo.read("new/c d.txt")).isEqualTo("quite another\r\n");
        assertThat(repo.root().resolve("img/logo.png")).hasBinaryContent(IMAGE);
        assertThat(repo.root().resolve("bin/run.sh")).isExecutable();
        assertThat(checkout.isReverted(diff)).isFalse();
        repo.git("clean", "-fdq");
        repo.git("checkout", ".");
        assertThat(checkout.isReverted(diff)).isTrue();
    }

    @Test
    void guardsSeeOnlyTheChangedLinesOfAMovedFile() {
        repo.write("a.css", "color: #fff;\n").write("b.css", "color: #000;\n");
        try (Worktree worktree = worktree()) {
            worktree.move("a.css", "c.css");
            worktree.delete("b.css");
            Diff diff = Diff.parse(worktree.diff());

            assertThat(diff.paths()).containsExactly("b.css", "a.css", "c.css");
            assertThat(Guards.violations(
                            new Guard("*.css", Guard.Kind.FORBIDDEN, "#"),
                            ChangedFile.shownBy(diff),
                            new TreeSitterSyntax()))
                    .isEmpty();
            assertThat(Guards.violations(
                            new Guard("*.css", Guard.Kind.REQUIRED, "var"),
                            ChangedFile.shownBy(diff),
                            new TreeSitterSyntax()))
                    .isEmpty();
        }
    }

    @Test
    void revertPutsEachPathBack() {
        repo.write("a.txt", "a\n").write("logo.png", IMAGE).write("junk.png", IMAGE);
        try (Worktree worktree = worktree()) {
            worktree.move("a.txt", "b.txt");
            worktree.move("logo.png", "img/logo.png");
            worktree.delete("junk.png");
            String there = worktree.checkpoint();
            List.of("b.txt", "a.txt", "logo.png", "junk.png", "never.txt").forEach(worktree::revert);
            String back = worktree.checkpoint();

            assertThat(worktree.diff()).isEmpty();
            worktree.advance(there);
            worktree.advance(back);
            assertThat(output(worktree, "ls")).isEqualTo("a.txt\njunk.png\nlogo.png\n");
        }
    }

    @Test
    void codeIsReadAndSearchedAsItIsAndAsItWas() {
        repo.write("a.txt", "one\r\ntwo\r\n").write(".env", "two\n");
        repo.write("key.txt", "two\n-----BEGIN PRIVATE KEY-----\n" + "A".repeat(64));
        try (Worktree worktree = worktree()) {
            worktree.move("a.txt", "b.txt");

            assertThat(worktree.current().containing("two")).containsExactly("b.txt");
            assertThat(worktree.current().containing("three")).isEmpty();
            assertThat(worktree.original().containing("one\ntwo")).containsExactly("a.txt");
            assertThat(worktree.original().text("a.txt")).contains("one\ntwo\n");
            assertThat(worktree.current().text("a.txt")).isEmpty();
            assertThat(worktree.current().text(".env")).isEmpty();
        }
    }

    @Test
    void refusesWhatItMayNotDeleteOrMove() {
        repo.write("src/a.js", "a\n").write("b.js", "b\n").write(".env", "x\n").write("logo.png", IMAGE);
        repo.write("key.txt", "-----BEGIN PRIVATE KEY-----\n" + "A".repeat(64));
        try (Worktree worktree = worktree()) {
            assertRefused(() -> worktree.delete(".env"), "secrets");
            assertRefused(() -> worktree.delete("key.txt"), "private key");
            assertRefused(() -> worktree.delete("src"), "folder");
            assertRefused(() -> worktree.delete("none"), "does not exist");
            assertRefused(() -> worktree.move(".env", "plain"), "secrets");
            assertRefused(() -> worktree.move("b.js", "src/a.js"), "exists already");
            assertRefused(() -> worktree.move("b.js", "src"), "folder");
            assertRefused(() -> worktree.move("b.js", "src/a.js/b.js"), "part of its path");
            assertRefused(() -> worktree.move("b.js", "build/b.js"), "ignored");
            assertRefused(() -> worktree.move("b.js", "../b.js"), "\"..\"");
            assertThat(worktree.diff()).isEmpty();
            worktree.delete("b.js");
            assertRefused(() -> worktree.move("logo.png", "b.js"), "not text");
        }
    }

    @Test
    void submodulesAndWhatASparseCheckoutLeavesOutAreNotFree() {
        repo.write("kept/a.txt", "a\n").write("far/b.txt", "b\n").commit("Add");
        repo.git("sparse-checkout", "set", "kept");
        repo.git("update-index", "--add", "--cacheinfo", "160000," + repo.git("rev-parse", "HEAD") + ",kept/lib");
        repo.git("init", "--quiet", "kept/nested");
        try (Worktree worktree = worktree()) {
            assertRefused(() -> worktree.read("kept/lib/x.c"), "submodule kept/lib");
            assertRefused(() -> worktree.read("kept/nested/x.c"), "submodule kept/nested");
            assertRefused(() -> worktree.write("far/b.txt", "new\n"), "sparse");
            assertThat(worktree.read("kept/new.txt")).isEmpty();
        }
    }

    private static void assertRefused(Runnable action, String reason) {
        assertThatThrownBy(action::run).isInstanceOf(Worktree.Refused.class).hasMessageContaining(reason);
    }
}
