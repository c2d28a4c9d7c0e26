package dev.precedent.workspace;

import static dev.precedent.model.PrecedentException.Kind.CONFLICT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.precedent.engine.port.Worktree;
import dev.precedent.model.RunId;
import dev.precedent.model.diff.Patch;
import dev.precedent.model.run.Landing;
import dev.precedent.testing.TestSearch;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/// Applying and undoing one change that has every kind of delete and move.
class UndoTest extends WorkspaceFixture {
    private static final String LINES = "1\n2\n3\n4\n5\n6\n7\n";
    private static final byte[] IMAGE = {1, 0, 2, (byte) 0xFF};

    private final RunId run = RunId.random();
    private String diff;
    private String before;
    private String after;

    @BeforeEach
    void change() throws IOException {
        repo.write("old/deep/a.txt", LINES).write("edited.txt", LINES).write("gone.sh", "x\n");
        repo.write("logo.png", IMAGE).write("junk.png", IMAGE).write("run.sh", "true\n");
        repo.write("dir/only.txt", "x\n").write("file", "y\n");
        assertThat(List.of("run.sh", "gone.sh"))
                .allMatch(path -> repo.root().resolve(path).toFile().setExecutable(true));
        repo.commit("Add");
        try (Worktree worktree = worktree()) {
            worktree.move("old/deep/a.txt", "new/b.txt");
            worktree.write("new/b.txt", LINES.replace("4", "four"));
            worktree.write("edited.txt", LINES.replace("4", "four"));
            worktree.move("logo.png", "img/logo.png");
            worktree.move("run.sh", "bin/run.sh");
            List.of("gone.sh", "junk.png", "dir/only.txt").forEach(worktree::delete);
            worktree.write("dir", "");
            worktree.move("file", "file/index");
            diff = worktree.diff();
        }
        before = tree();
        repo.git(
                "apply",
                "--index",
                Files.writeString(folder.resolve("patch"), diff).toString());
        after = tree();
        repo.git("reset", "--hard");
    }

    @ParameterizedTest
    @ValueSource(strings = {"the home", "a teammate's home"})
    void appliesAsGitWouldAndIsUndoneToTheByte(String whose) {
        checkout = new GitCheckout(repo.root(), folder.resolve(whose), TestSearch.VOCABULARY);
        for (int round = 0; round < 2; round++) {
            checkout.apply(run, diff);
            assertThat(tree()).isEqualTo(after);
            assertThat(repo.exists("old")).isFalse();

            undo();
            assertThat(tree()).isEqualTo(before);
            assertThat(List.of("new", "img", "bin")).noneMatch(repo::exists);
        }
        assertThat(reported()).containsExactly(landing(false));
    }

    @Test
    void laterEditsFollowAMovedFileThereAndBack() {
        repo.write("old/deep/a.txt", "0\n" + LINES).write("run.sh", "false\n");
        checkout.apply(run, diff);
        assertThat(repo.read("new/b.txt")).isEqualTo("0\n" + LINES.replace("4", "four"));
        assertThat(repo.read("bin/run.sh")).isEqualTo("false\n");
        repo.write("new/b.txt", repo.read("new/b.txt") + "8\n").write("new/mine.txt", "mine\n");
        repo.write("edited.txt", repo.read("edited.txt").replace("2", "two"));

        undo();

        assertThat(repo.read("old/deep/a.txt")).isEqualTo("0\n" + LINES + "8\n");
        assertThat(repo.read("edited.txt")).isEqualTo(LINES.replace("2", "two"));
        assertThat(repo.read("new/mine.txt")).isEqualTo("mine\n");
    }

    @Test
    void anEditToADeletedFileOrAFileInTheWayStopsAnApply() {
        repo.write("gone.sh", "mine\n").write("dir/mine.txt", "mine\n").write("img/logo.png", "mine\n");
        String mine = tree();

        assertFails(CONFLICT, () -> checkout.apply(run, diff), "to dir, gone.sh, img/logo.png, logo.png,");
        assertThat(tree()).isEqualTo(mine);
    }

    @Test
    void anEditToTheSameLinesOrANewFileInAnOldPlaceStopsAnUndo() {
        checkout.apply(run, diff);
        repo.write("edited.txt", LINES.replace("4", "mine"))
                .write("gone.sh", "mine\n")
                .write("dir", "mine\n");
        String mine = tree();

        assertFails(CONFLICT, this::undo, "Undoing", "dir, ", "edited.txt, gone.sh,");
        assertThat(tree()).isEqualTo(mine);
        assertThat(reported()).containsExactly(landing(true));
    }

    @Test
    void aFileSavedAtTheLastMomentBringsBackAllThatWasDeleted() {
        Applier applier = applier((staged, target) -> {
            repo.write("new/b.txt", "mine\n");
            FileSwap.ATOMICALLY.move(staged, target);
        });

        assertFails(CONFLICT, () -> applier.land(landing(true), List.of(Patch.of(diff)), _ -> {}), "new/b.txt");

        repo.delete("new/b.txt");
        assertThat(tree()).isEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 2, 4, 5})
    void anApplyOrAnUndoThatIsKilledIsFinished(int renames) {
        kill(true, renames);
        assertThat(reported()).containsExactly(landing(true));
        assertThat(tree()).isEqualTo(after);

        kill(false, renames);
        assertThat(reported()).containsExactly(landing(false));
        assertThat(tree()).isEqualTo(before);
    }

    @Test
    void aKilledApplyThatCannotBeFinishedGivesBackWhatItDeleted() {
        kill(true, 5);
        repo.write("new/b.txt", "mine\n");

        assertThat(reported()).isEmpty();

        repo.delete("new/b.txt");
        assertThat(tree()).isEqualTo(before);
    }

    /// Nothing in an Apply catches an error, so it leaves the files as a kill would.
    private void kill(boolean applying, int renames) {
        var made = new AtomicInteger();
        Applier applier = applier((staged, target) -> {
            if (made.getAndIncrement() == renames) {
                throw new InternalError("Killed");
            }
            FileSwap.ATOMICALLY.move(staged, target);
        });
        assertThatThrownBy(() -> applier.land(landing(applying), List.of(new Patch(diff, !applying)), _ -> {}))
                .hasMessage("Killed");
    }

    private void undo() {
        checkout.land(landing(false), List.of(Patch.of(diff).reversed()));
    }

    private Landing landing(boolean applied) {
        return new Landing(run, List.of(), applied);
    }

    private Applier applier(FileSwap.Rename rename) {
        return new Applier(Repository.around(repo.root(), home), new Originals(home), home, rename);
    }

    private List<Landing> reported() {
        var landings = new ArrayList<Landing>();
        checkout.reportLandings(landings::add);
        return landings;
    }

    /// Every file with its mode and its content's id.
    private String tree() {
        repo.git("add", "--all");
        return repo.git("ls-files", "--stage");
    }
}
