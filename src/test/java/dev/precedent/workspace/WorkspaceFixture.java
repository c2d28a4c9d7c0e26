package dev.precedent.workspace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.precedent.engine.port.Checkout;
import dev.precedent.engine.port.Worktree;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.RunId;
import dev.precedent.model.run.CheckResult;
import dev.precedent.testing.TestRepo;
import dev.precedent.testing.TestSearch;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/// A scratch repository with one commit, and a home beside it.
abstract class WorkspaceFixture {
    @TempDir
    Path folder;

    TestRepo repo;
    Path home;
    Checkout checkout;

    @BeforeEach
    void openRepository() {
        repo = TestRepo.in(folder.resolve("my café"))
                .write(".gitignore", "build/\nnode_modules/\n")
                .commit("Start");
        home = folder.resolve("the home");
        checkout = open(repo.root());
    }

    Checkout open(Path start) {
        return new GitCheckout(start, home, TestSearch.VOCABULARY);
    }

    Worktree worktree(String... link) {
        return checkout.createWorktree(RunId.random(), List.of(link));
    }

    /// The diff of a run that writes each path with the text that follows it.
    String diffOf(String... pathsAndTexts) {
        try (Worktree worktree = worktree()) {
            for (int i = 0; i < pathsAndTexts.length; i += 2) {
                worktree.write(pathsAndTexts[i], pathsAndTexts[i + 1]);
            }
            return worktree.diff();
        }
    }

    static String output(Worktree worktree, String command) {
        CheckResult result = worktree.run(command, Duration.ofMinutes(1));
        assertThat(result.passed()).as(result.output()).isTrue();
        return result.output();
    }

    static void assertFails(PrecedentException.Kind kind, Runnable action, String... words) {
        assertThatThrownBy(action::run)
                .hasMessageContainingAll(words)
                .isInstanceOfSatisfying(
                        PrecedentException.class, e -> assertThat(e.kind()).isEqualTo(kind));
    }
}
