package dev.precedent.workspace;

import static dev.precedent.model.PrecedentException.Kind.CONFLICT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.precedent.engine.port.Checkout;
import dev.precedent.engine.port.Worktree;
import dev.precedent.model.RunId;
import dev.precedent.model.diff.Patch;
import dev.precedent.model.run.Landing;
import dev.precedent.testing.TestSearch;
import java.time.Duration;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class MaskingTest extends WorkspaceFixture {
    private static final String SECRET = "hunter2$1x";
    private static final String CONFIG = "PASSWORD = \"" + SECRET + "\"\r\nPORT = 1\r\n";

    @BeforeEach
    void plant() {
        repo.write("config.py", CONFIG).commit("Configure");
    }

    @Test
    void aSecretIsInNoTextOrDiffAndIsIntactForTheChecksAndAfterApplyAndUndo() {
        String diff;
        try (Worktree worktree = worktree()) {
            String seen = worktree.read("config.py").orElseThrow();
            worktree.write("config.py", seen.replace("PASSWORD", "LOGIN").replace("= 1", "= 2"));
            diff = worktree.diff();

            assertThat(List.of(seen, worktree.read("config.py").orElseThrow(), worktree.checkpoint(), diff))
                    .noneMatch(text -> text.contains("hunter"));
            assertThat(worktree.current().containing("hunter")).isEmpty();
            assertThat(output(worktree, "grep -F '" + SECRET + "' config.py")).contains("LOGIN = \"[secret]\"");
        }
        RunId run = RunId.random();

        checkout.apply(run, diff);
        assertThat(repo.read("config.py")).isEqualTo("LOGIN = \"" + SECRET + "\"\r\nPORT = 2\r\n");

        undo(checkout, run, diff);
        assertThat(repo.read("config.py")).isEqualTo(CONFIG);
        assertThat(checkout.isReverted(diff)).isTrue();
    }

    @Test
    void oneThatIsCopiedToAnotherFileStaysHiddenInALaterWorktree() {
        String diff;
        try (Worktree worktree = worktree()) {
            worktree.write("db.py", worktree.read("config.py").orElseThrow().replace("PASSWORD", "X"));
            diff = worktree.diff();
        }

        try (Worktree resumed = worktree()) {
            resumed.restore(diff);
            assertThat(output(resumed, "cat db.py")).contains("X = \"[secret]\"");
            assertThat(resumed.diff()).isEqualTo(diff).doesNotContain("hunter");
            assertThat(resumed.run("DB=postgres://app:hunter5@db true", Duration.ofMinutes(1))
                            .command())
                    .isEqualTo("DB=postgres://app:[secret]@db true");
        }
        checkout.apply(RunId.random(), diff);
        assertThat(repo.read("db.py")).contains(SECRET);
    }

    @Test
    void aDeletedOrMovedFileAndTheLineAboveAHunkShowNone() {
        String url = "DATABASE_URL_OF_THE_MAIN_SHOP_IN_THE_EASTERN_REGION = 'postgres://app:hunter3hunter3@db'\n";
        repo.write("long.py", url + "\n\n\n\n\n1\n").write("compose.yml", "DB_PASSWORD: hunter4\nport: 1\n");
        try (Worktree worktree = worktree()) {
            worktree.delete("config.py");
            worktree.move("compose.yml", "compose.old");
            worktree.write(
                    "compose.old", worktree.read("compose.old").orElseThrow().replace("port: 1", "port: 2"));
            worktree.write("long.py", worktree.read("long.py").orElseThrow().replace("\n1\n", "\n2\n"));

            assertThat(worktree.diff()).doesNotContain("hunter");
            checkout.apply(RunId.random(), worktree.diff());
        }
        assertThat(repo.read("compose.old")).isEqualTo("DB_PASSWORD: hunter4\nport: 2\n");
        assertThat(repo.exists("config.py")).isFalse();
    }

    @Test
    void aValueThatTheModelWroteIsShownAndAStandInThatItInventedIsRefused() {
        assertThat(diffOf("test.py", "PASSWORD = 'made-up-1'\n")).contains("made-up-1");
        assertThatThrownBy(() -> diffOf("config.py", "PASSWORD = '__secret_" + "0".repeat(8) + "__'\n"))
                .hasMessageContaining("stands for no secret");
    }

    @Test
    void aTeammateKeepsTheirOwnSecretThroughApplyAndUndo() {
        String diff = edited(text -> text.replace("PASSWORD", "DB_PASSWORD"));
        Checkout theirs = new GitCheckout(repo.root(), folder.resolve("their home"), TestSearch.VOCABULARY);
        repo.write("config.py", "PORT = 1\r\n");
        assertFails(CONFLICT, () -> theirs.apply(RunId.random(), diff), "config.py", "masked in another checkout");
        repo.write("config.py", CONFIG.replace(SECRET, "theirs"));
        RunId run = RunId.random();

        theirs.apply(run, diff);
        assertThat(repo.read("config.py")).isEqualTo("DB_PASSWORD = \"theirs\"\r\nPORT = 1\r\n");

        undo(theirs, run, diff);
        assertThat(repo.read("config.py")).isEqualTo(CONFIG.replace(SECRET, "theirs"));
    }

    private String edited(UnaryOperator<String> edit) {
        try (Worktree worktree = worktree()) {
            worktree.write("config.py", edit.apply(worktree.read("config.py").orElseThrow()));
            return worktree.diff();
        }
    }

    private static void undo(Checkout checkout, RunId run, String diff) {
        checkout.land(new Landing(run, List.of(), false), List.of(Patch.of(diff).reversed()));
    }
}
