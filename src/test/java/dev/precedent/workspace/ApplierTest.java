package dev.precedent.workspace;

import static dev.precedent.model.PrecedentException.Kind.BAD_INPUT;
import static dev.precedent.model.PrecedentException.Kind.CONFLICT;
import static dev.precedent.model.PrecedentException.Kind.UNAVAILABLE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.model.diff.Diff;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ApplierTest extends WorkspaceFixture {
    private static final String LINES = "1\n2\n3\n4\n5\n6\n7\n";

    @Test
    void reproducesLineEndsMarksAndModesAndLeavesTheIndexAlone() {
        repo.write("crlf.txt", "\uFEFFa\r\nb\r\n").write("open.txt", "a\nb").write("run.sh", "a\n");
        assertThat(repo.root().resolve("run.sh").toFile().setExecutable(true)).isTrue();
        repo.commit("Add");

        checkout.apply(diffOf("crlf.txt", "x\nb\nc\n", "open.txt", "a\nc\n", "run.sh", "b  \n"));

        assertThat(repo.read("crlf.txt")).isEqualTo("\uFEFFx\r\nb\r\nc\r\n");
        assertThat(repo.read("open.txt")).isEqualTo("a\nc");
        assertThat(repo.root().resolve("run.sh")).isExecutable().content().isEqualTo("b  \n");
        assertThat(repo.git("status", "--porcelain")).isEqualTo(" M crlf.txt\n M open.txt\n M run.sh");
    }

    @Test
    void createsAndEditsFilesWithUnusualNames() {
        List<String> names = List.of("my docs/é ü.md", "--force", "app/[id]/*.js", ":(top)x", "a b/c b/d", "日本.txt");
        for (String text : List.of("", "first\n", "second\n")) {
            String diff =
                    diffOf(names.stream().flatMap(name -> Stream.of(name, text)).toArray(String[]::new));
            checkout.apply(diff);

            assertThat(Diff.parse(diff).paths()).containsExactlyInAnyOrderElementsOf(names);
            assertThat(names).extracting(repo::read).containsOnly(text);
            assertThat(checkout.contains(diff)).isTrue();
        }
    }

    @Test
    void mergesWithLaterEditsCloseToTheChange() {
        repo.write("a.txt", LINES);
        String diff = diffOf("a.txt", LINES.replace("4", "four"));
        repo.write("a.txt", "0\n" + LINES.replace("2", "two").replace("6", "six"));

        checkout.apply(diff);

        assertThat(repo.read("a.txt")).isEqualTo("0\n1\ntwo\n3\nfour\n5\nsix\n7\n");
    }

    @Test
    void appliesADiffThatWasMadeInAnotherHome() {
        repo.write("a.txt", LINES);
        String diff = diffOf("a.txt", LINES.replace("4", "four"));
        home = folder.resolve("another home");

        open(repo.root()).apply(diff);

        assertThat(repo.read("a.txt")).isEqualTo(LINES.replace("4", "four"));
    }

    @Test
    void aConflictChangesNothingAndNamesEveryFile() {
        repo.write("edited.txt", "a\n").write("fine.txt", "a\n").write("removed.txt", "a\n");
        String diff = diffOf(
                "edited.txt", "b\n", "fine.txt", "b\n", "removed.txt", "b\n", "taken.txt", "b\n", "dir/new.txt", "b\n");
        repo.write("edited.txt", "mine\n")
                .delete("removed.txt")
                .write("taken.txt", "mine\n")
                .commit("Mine");

        assertFails(CONFLICT, () -> checkout.apply(diff), "to edited.txt, removed.txt, taken.txt,");
        assertThat(repo.git("status", "--porcelain")).isEmpty();
    }

    @Test
    void aFileThatCannotBeWrittenLeavesAllAsTheyWere() {
        repo.write("a.txt", "a\n").write("z.txt", "z\n");
        String diff = diffOf("a.txt", "b\n", "dir/new.txt", "new\n", "z.txt", "y\n");
        repo.write(".z.txt.precedent/in-the-way", "").commit("Block");

        assertFails(UNAVAILABLE, () -> checkout.apply(diff), "z.txt");
        checkout.clearStaleWorktrees();

        assertThat(repo.git("status", "--porcelain")).isEmpty();
        assertThat(repo.exists("dir")).isFalse();
    }

    @Test
    void anApplyThatWasKilledHalfWayIsFinished() throws IOException {
        repo.write("a.txt", "a\n").write("z.txt", "z\n").commit("Add");
        String diff = diffOf("a.txt", "a\nb\n", "new.txt", "new\n", "z.txt", "y\n");
        Path notes = home.resolve("apply")
                .resolve(Repository.around(repo.root(), home).key());
        Files.writeString(Files.createDirectories(notes).resolve("pending.diff"), diff);
        repo.write("a.txt", "a\nb\n").write("new.txt", "new\n").write(".z.txt.precedent", "y");

        checkout.clearStaleWorktrees();

        assertThat(repo.read("a.txt") + repo.read("z.txt")).isEqualTo("a\nb\ny\n");
        assertThat(repo.git("status", "--porcelain")).isEqualTo(" M a.txt\n M z.txt\n?? new.txt");
    }

    @Test
    void neverWritesOutsideTheFiles() throws IOException {
        String diff = diffOf("dir/new.txt", "new\n");
        Path outside = Files.createDirectory(folder.resolve("outside"));
        Files.createSymbolicLink(repo.root().resolve("dir"), outside);

        for (String place : List.of("dir/", "../outside/", ".git/")) {
            assertFails(CONFLICT, () -> checkout.apply(diff.replace("dir/", place)), place + "new.txt");
        }
        assertFails(BAD_INPUT, () -> checkout.apply(diff.replace("100644", "120000")), "not a diff that a run made");
        assertFails(BAD_INPUT, () -> checkout.apply("some words"), "not a diff that a run made");
        assertThat(outside).isEmptyDirectory();
    }

    @Test
    void tellsAnAppliedChangeFromARevertedOne() {
        repo.write("a.txt", LINES);
        String diff = diffOf("a.txt", LINES.replace("4", "four"), "new.txt", "new\n");
        Supplier<List<Boolean>> heldAndReverted = () -> List.of(checkout.contains(diff), checkout.isReverted(diff));

        checkout.apply(diff);
        assertThat(heldAndReverted.get()).containsExactly(true, false);
        repo.delete("new.txt");
        assertThat(heldAndReverted.get()).containsExactly(false, false);
        repo.write("a.txt", LINES.replace("\n", "\r\n"));
        assertThat(heldAndReverted.get()).containsExactly(false, true);
    }
}
