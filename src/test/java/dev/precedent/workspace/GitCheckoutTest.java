package dev.precedent.workspace;

import static dev.precedent.model.PrecedentException.Kind.BAD_INPUT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.precedent.engine.port.Worktree;
import dev.precedent.model.ProjectId;
import dev.precedent.model.RunId;
import dev.precedent.model.project.Project;
import dev.precedent.model.run.Commit;
import dev.precedent.testing.TestRepo;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class GitCheckoutTest extends WorkspaceFixture {
    @Test
    void aProjectIsKnownByItsRootCommitFromAnyFolder() {
        String root = repo.git("rev-parse", "HEAD");
        repo.write("src/a.js", "a\n").commit("More");

        assertThat(open(repo.root().resolve("src")).project()).isEqualTo(new Project(new ProjectId(root), repo.root()));
    }

    @Test
    void mergingAnUnrelatedHistoryKeepsTheId() {
        TestRepo other =
                TestRepo.in(folder.resolve("other")).write("other.txt", "x\n").commit("Other");
        repo.git(
                "pull",
                "--quiet",
                "--no-rebase",
                "--no-edit",
                "--allow-unrelated-histories",
                other.root().toString(),
                "main");

        assertThat(open(repo.root()).project()).isEqualTo(checkout.project());
    }

    @Test
    void aShallowCloneKeepsItsIdAcrossFetchesAndHasWorktrees() {
        repo.write("a.txt", "1\n").commit("Second");
        Path clone = folder.resolve("shallow");
        repo.git("clone", "--quiet", "--depth=1", repo.root().toUri().toString(), clone.toString());
        ProjectId before = open(clone).project().id();
        repo.commit("Third");
        new TestRepo(clone).git("fetch", "--quiet", "--depth=1");
        new TestRepo(clone).git("reset", "--quiet", "--hard", "origin/main");

        assertThat(open(clone).project().id()).isEqualTo(before);
        try (Worktree worktree = open(clone).createWorktree(RunId.random(), List.of())) {
            assertThat(output(worktree, "cat a.txt; git log --format=%s")).isEqualTo("1\nThird\n");
        }
    }

    @Test
    void aFolderThatIsNoProjectSaysWhatToDo() throws IOException {
        Path plain = Files.createDirectory(folder.resolve("plain"));

        assertFails(BAD_INPUT, () -> open(plain), "not in a git repository", "git init");
        assertFails(BAD_INPUT, () -> open(folder.resolve("absent")), "no folder", "absent");
        assertFails(BAD_INPUT, () -> open(TestRepo.in(plain).root()), "no commit yet");
    }

    @Test
    void filesAreThoseThatGitWouldTrackAndThatExist() {
        repo.write("gone.txt", "x").write("kept é.txt", "x").commit("Add");
        repo.delete("gone.txt").write("-new.txt", "x").write("build/out.js", "x");
        TestRepo.in(repo.root().resolve("nested")).write("inner.txt", "x").commit("Inner");

        assertThat(checkout.files()).containsExactly("-new.txt", ".gitignore", "kept é.txt");
    }

    @Test
    void aHomeInsideTheRepositoryIsNotPartOfIt() {
        home = repo.root().resolve(".precedent");
        checkout = open(repo.root());
        diffOf(".gitignore", "dist/\n");

        assertThat(checkout.files()).containsExactly(".gitignore");
    }

    @Test
    void historyIsNewestFirstAndTakesAPathLiterally() {
        repo.write("[id].js", "1").commit("First").write("[id].js", "2").commit("Second\n\nBecause.\nTruly.");
        repo.write("i.js", "x").commit("Another file");

        assertThat(checkout.history("[id].js", 5))
                .extracting(Commit::subject, Commit::body, Commit::author)
                .containsExactly(
                        tuple("Second", "Because.\nTruly.", TestRepo.AUTHOR), tuple("First", "", TestRepo.AUTHOR));
        assertThat(checkout.history("[id].js", 1)).hasSize(1);
        assertThat(checkout.history("absent", 5)).isEmpty();
        assertThat(checkout.author()).isEqualTo(TestRepo.AUTHOR);
    }
}
