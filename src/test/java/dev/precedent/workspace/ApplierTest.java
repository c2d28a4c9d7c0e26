package dev.precedent.workspace;

import static dev.precedent.model.PrecedentException.Kind.BAD_INPUT;
import static dev.precedent.model.PrecedentException.Kind.CONFLICT;
import static dev.precedent.model.PrecedentException.Kind.UNAVAILABLE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.model.PrecedentException;
import dev.precedent.model.RunId;
import dev.precedent.model.diff.Diff;
import dev.precedent.model.diff.Patch;
import dev.precedent.model.run.Landing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ApplierTest extends WorkspaceFixture {
    private static final String LINES = "1\n2\n3\n4\n5\n6\n7\n";

    @Test
    void reproducesLineEndsMarksAndModesAndLeavesTheIndexAlone() {
        repo.write("crlf.txt", "\uFEFFa\r\nb\r\n").write("open.txt", "a\nb").write("run.sh", "a\n");
        assertThat(repo.root().resolve("run.sh").toFile().setExecutable(true)).isTrue();
        repo.commit("Add");

        checkout.apply(RunId.random(), diffOf("crlf.txt", "x\nb\nc\n", "open.txt", "a\nc", "run.sh", "b  \n"));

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
            checkout.apply(RunId.random(), diff);

            assertThat(Diff.parse(diff).paths()).containsExactlyInAnyOrderElementsOf(names);
            assertThat(names).extracting(repo::read).containsOnly(text);
        }
    }

    @Test
    void mergesWithLaterEditsCloseToTheChange() {
        repo.write("a.txt", LINES);
        String diff = diffOf("a.txt", LINES.replace("4", "four"));
        repo.write("a.txt", "0\n" + LINES.replace("2", "two").replace("6", "six"));

        checkout.apply(RunId.random(), diff);

        assertThat(repo.read("a.txt")).isEqualTo("0\n1\ntwo\n3\nfour\n5\nsix\n7\n");
    }

    @Test
    void appliesADiffThatWasMadeInAnotherHome() {
        repo.write("a.txt", LINES);
        String diff = diffOf("a.txt", LINES.replace("4", "four"));
        home = folder.resolve("another home");

        open(repo.root()).apply(RunId.random(), diff);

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

        assertFails(CONFLICT, () -> checkout.apply(RunId.random(), diff), "to edited.txt, removed.txt, taken.txt,");
        assertThat(repo.git("status", "--porcelain")).isEmpty();
    }

    @Test
    void aFileThatCannotBeWrittenLeavesAllAsTheyWere() {
        repo.write("a.txt", "a\n").write("z.txt", "z\n");
        String diff = diffOf("a.txt", "b\n", "dir/new.txt", "new\n", "z.txt", "y\n");
        repo.write(".z.txt.precedent/in-the-way", "").commit("Block");

        assertFails(UNAVAILABLE, () -> checkout.apply(RunId.random(), diff), "z.txt");
        checkout.clearStaleWorktrees();

        assertThat(repo.git("status", "--porcelain")).isEmpty();
        assertThat(repo.exists("dir")).isFalse();
    }

    @Test
    void aFileThatIsSavedDuringAnApplyIsAConflictAndKeepsWhatWasSaved() {
        repo.write("a.txt", "a\n").write("z.txt", "z\n").commit("Add");
        String diff = diffOf("a.txt", "b\n", "dir/new.txt", "new\n", "z.txt", "y\n");
        Applier applier = applier((staged, target) -> {
            repo.write("z.txt", "autosaved\n");
            FileSwap.ATOMICALLY.move(staged, target);
        });

        assertFails(CONFLICT, () -> applier.land(applying(RunId.random()), List.of(Patch.of(diff)), _ -> {}), "z.txt");

        assertThat(reported()).isEmpty();
        assertThat(repo.read("z.txt")).isEqualTo("autosaved\n");
        assertThat(repo.git("status", "--porcelain")).isEqualTo(" M z.txt");
        assertThat(repo.exists("dir")).isFalse();
    }

    @Test
    void anApplyThatCannotBeUndoneKeepsItsNoteAndIsTakenBackLater() {
        repo.write("a.txt", "uncommitted\n").write("z.txt", "z\n");
        String diff = diffOf("a.txt", "b\n", "z.txt", "y\n");
        var renames = new AtomicInteger();
        Applier applier = applier((staged, target) -> {
            if (renames.incrementAndGet() > 1) {
                throw new IOException("The disk is gone");
            }
            FileSwap.ATOMICALLY.move(staged, target);
        });

        assertFails(
                UNAVAILABLE,
                () -> applier.land(applying(RunId.random()), List.of(Patch.of(diff)), _ -> {}),
                "only partly applied");
        repo.write("z.txt", "mine\n");

        assertThat(reported()).isEmpty();
        assertThat(repo.read("a.txt")).isEqualTo("uncommitted\n");
        assertThat(repo.git("status", "--porcelain")).isEqualTo("?? a.txt\n?? z.txt");
    }

    @Test
    void anApplyThatWasKilledHalfWayIsFinishedAroundLaterEditsAndReported() throws IOException {
        RunId run = killedHalfWay();
        repo.write("z.txt", "0\n" + LINES);

        assertThat(reported()).containsExactly(run);

        assertThat(repo.read("a.txt") + repo.read("z.txt")).isEqualTo("a\nb\n0\n" + LINES + "8\n");
        assertThat(repo.git("status", "--porcelain")).isEqualTo(" M a.txt\n M z.txt\n?? new.txt");
    }

    @Test
    void anApplyThatWasKilledHalfWayIsTakenBackIfALaterEditConflicts() throws IOException {
        killedHalfWay();
        repo.write("z.txt", "mine\n");

        assertThat(reported()).isEmpty();

        assertThat(repo.read("z.txt")).isEqualTo("mine\n");
        assertThat(repo.git("status", "--porcelain")).isEqualTo(" M z.txt");
    }

    @Test
    void anApplyIsReportedUntilItIsHeardAndNotRepeatedMeanwhile() {
        repo.write("a.txt", LINES);
        String diff = diffOf("a.txt", LINES + "8\n");
        RunId run = new RunId("../from a teammate");
        checkout.apply(run, diff);
        repo.write("a.txt", LINES);

        assertFails(
                UNAVAILABLE,
                () -> checkout.reportLandings(_ -> {
                    throw PrecedentException.unavailable("No database");
                }),
                "No database");
        checkout.apply(run, diff);

        assertThat(repo.read("a.txt")).isEqualTo(LINES);
        assertThat(reported()).containsExactly(run);
        assertThat(reported()).isEmpty();
    }

    @Test
    void neverWritesOutsideTheFiles() throws IOException {
        String diff = diffOf("dir/new.txt", "new\n");
        Path outside = Files.createDirectory(folder.resolve("outside"));
        Files.createSymbolicLink(repo.root().resolve("dir"), outside);

        for (String place : List.of("dir/", "../outside/", ".git/")) {
            assertFails(CONFLICT, () -> checkout.apply(RunId.random(), diff.replace("dir/", place)), place + "new.txt");
        }
        assertFails(
                BAD_INPUT,
                () -> checkout.apply(RunId.random(), diff.replace("100644", "120000")),
                "not a diff that a run made");
        assertFails(BAD_INPUT, () -> checkout.apply(RunId.random(), "some words"), "not a diff that a run made");
        assertThat(outside).isEmptyDirectory();
    }

    @Test
    void tellsAnAppliedChangeFromARevertedOne() {
        repo.write("a.txt", LINES);
        String diff = diffOf("a.txt", LINES.replace("4", "four"), "new.txt", "new\n");
        checkout.apply(RunId.random(), diff);
        assertThat(checkout.isReverted(diff)).isFalse();
        repo.delete("new.txt");
        assertThat(checkout.isReverted(diff)).isFalse();
        repo.write("a.txt", LINES.replace("\n", "\r\n"));
        assertThat(checkout.isReverted(diff)).isTrue();
    }

    /// Leaves two of an Apply's three files in place, and the third staged.
    private RunId killedHalfWay() throws IOException {
        repo.write("a.txt", "a\n").write("z.txt", LINES).commit("Add");
        var note = new ApplyNote(
                home.resolve("apply", Repository.around(repo.root(), home).key(), "pending"));
        for (var file : Map.of("a.txt", "a\nb\n", "new.txt", "new\n", "z.txt", LINES + "8\n")
                .entrySet()) {
            note.keep(new FileSwap.Replacement(
                    file.getKey(),
                    repo.root().resolve(file.getKey()),
                    Files.writeString(folder.resolve("result"), file.getValue())));
        }
        RunId run = RunId.random();
        note.seal(applying(run));
        repo.write("a.txt", "a\nb\n").write("new.txt", "new\n").write(".z.txt.precedent", "1");
        return run;
    }

    private static Landing applying(RunId run) {
        return new Landing(run, List.of(), true);
    }

    private Applier applier(FileSwap.Rename rename) {
        return new Applier(Repository.around(repo.root(), home), new Originals(home), home, rename);
    }

    private List<RunId> reported() {
        var runs = new ArrayList<RunId>();
        checkout.reportLandings(landing -> runs.add(landing.run()));
        return runs;
    }
}
