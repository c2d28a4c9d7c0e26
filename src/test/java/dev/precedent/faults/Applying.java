package dev.precedent.faults;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.model.RunId;
import dev.precedent.model.knowledge.Use;
import dev.precedent.model.run.RunSummary;
import dev.precedent.testing.TestApp;
import dev.precedent.testing.TestRepo;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;

/// Applies the developer's own runs, and when there is none, a teammate's run that edits, deletes and moves many files.
/// Every other one of those is then undone.
final class Applying implements Work {
    static final String CAUGHT = "Applies caught with only some files in place";
    static final String CAUGHT_UNDO = "Undos caught with only some files in place";

    private static final int FILES = 24;

    /// The edit is one that would fit a second time, so that a doubled Apply or Undo shows.
    private static final String ROWS = "row\n".repeat(3);

    /// An Apply or an Undo, with the files that there are before and after it.
    private record Change(RunId run, boolean applies, Map<String, String> before, Map<String, String> after) {
        Change undone() {
            return new Change(run, false, /* before= */ after, /* after= */ before);
        }

        Stream<String> paths() {
            return Stream.concat(before.keySet().stream(), after.keySet().stream())
                    .distinct();
        }
    }

    private final Developer developer;
    private final Watcher window;
    private final Tally tally;
    private final List<RunId> ownRuns;
    private final Map<RunId, Change> acknowledged = new LinkedHashMap<>();
    private final List<Change> toUndo = new ArrayList<>();
    private volatile Optional<Change> inHand = Optional.empty();
    private int ownTaken;
    private int teammatesTaken;
    private int moments;

    Applying(Developer developer, Watcher window, Tally tally, List<RunId> ownRuns) {
        this.developer = developer;
        this.window = window;
        this.tally = tally;
        this.ownRuns = ownRuns;
    }

    @Override
    public void step() {
        if (!toUndo.isEmpty()) {
            make(toUndo.removeFirst().undone());
        } else if (ownTaken < ownRuns.size() && acknowledged.size() % 2 == 1) {
            make(own(ownRuns.get(ownTaken++)));
        } else {
            make(teammates());
        }
    }

    /// Putting the files in place takes a few milliseconds, which chance would seldom hit. So it is also aimed at,
    /// in an Apply and in an Undo by turns.
    @Override
    public void awaitMoment(Random random, Duration usual) throws InterruptedException {
        if (++moments % 3 == 0) {
            Work.super.awaitMoment(random, usual);
            return;
        }
        boolean applies = moments % 3 == 1;
        long deadline = System.nanoTime() + TestApp.PATIENCE.toNanos();
        while (inHand.filter(change -> change.applies() == applies && isHalfWay(change))
                .isEmpty()) {
            if (System.nanoTime() - deadline > 0) {
                throw new AssertionError("No Apply or Undo was seen with only some of its files in place");
            }
            Thread.onSpinWait();
        }
    }

    @Override
    public void killed() {
        inHand.filter(this::isHalfWay).ifPresent(change -> tally.add(change.applies() ? CAUGHT : CAUGHT_UNDO));
    }

    @Override
    public void recover() {
        inHand.ifPresent(change -> {
            developer.app().order("list");
            assertThat(contents(change))
                    .as("The files of an Apply or an Undo that was cut short")
                    .isIn(change.before(), change.after());
            boolean done = contents(change).equals(change.after());
            assertRecorded(change, done == change.applies());
            // Applying again changes nothing, but there is no second Undo.
            if (done && !change.applies()) {
                acknowledge(change);
            } else {
                make(change);
            }
        });
    }

    @Override
    public int audit() {
        for (Change change : acknowledged.values()) {
            assertThat(contents(change)).as("The files of run %s", change.run()).isEqualTo(change.after());
            assertRecorded(change, change.applies());
        }
        assertThat(developer.repo().git("ls-files", "--others"))
                .as("Staged copies")
                .doesNotContain(".precedent");
        return acknowledged.size();
    }

    private void make(Change change) {
        inHand = Optional.of(change);
        developer.app().order(change.applies() ? "apply" : "undo", change.run());
        acknowledge(change);
    }

    private void acknowledge(Change change) {
        inHand = Optional.empty();
        acknowledged.put(change.run(), change);
    }

    private Change own(RunId run) {
        List<String> files = summary(run).changedFiles();
        return new Change(
                run,
                true,
                files.stream().collect(toMap(file -> file, _ -> TestApp.ORIGINAL)),
                files.stream().collect(toMap(file -> file, _ -> TestApp.ROUNDED)));
    }

    private Change teammates() {
        RunId run = RunId.random();
        var change = new Change(run, true, new HashMap<>(), new HashMap<>());
        var diff = new StringBuilder();
        for (int number = 0; number < FILES; number++) {
            String file = "rows/%s/%d.txt".formatted(run, number);
            String moved = "rows/%s/moved/%d.txt".formatted(run, number);
            developer.repo().write(file, ROWS);
            change.before().put(file, ROWS);
            switch (number % 3) {
                case 0 -> {
                    diff.append(edit(file));
                    change.after().put(file, ROWS + "row\n");
                }
                case 1 -> {
                    diff.append(move(file, moved));
                    change.after().put(moved, ROWS);
                }
                default -> diff.append(delete(file));
            }
        }
        window.storeTeammatesRun(run, diff.toString());
        if (++teammatesTaken % 2 == 1) {
            toUndo.add(change);
        }
        return change;
    }

    private static String edit(String file) {
        return """
                diff --git a/%1$s b/%1$s
                --- a/%1$s
                +++ b/%1$s
                @@ -1,3 +1,4 @@
                 row
                 row
                 row
                +row
                """.formatted(file);
    }

    private static String delete(String file) {
        return """
                diff --git a/%1$s b/%1$s
                deleted file mode 100644
                --- a/%1$s
                +++ /dev/null
                @@ -1,3 +0,0 @@
                -row
                -row
                -row
                """.formatted(file);
    }

    private static String move(String from, String to) {
        return """
                diff --git a/%1$s b/%2$s
                similarity index 100%%
                rename from %1$s
                rename to %2$s
                """.formatted(from, to);
    }

    /// Some file is no longer as it was, and some file is not yet as it will be.
    private boolean isHalfWay(Change change) {
        return Stream.of(change.before(), change.after())
                .allMatch(state -> change.paths()
                        .anyMatch(path ->
                                size(path) != state.getOrDefault(path, "").length()));
    }

    private long size(String file) {
        return developer.repo().root().resolve(file).toFile().length();
    }

    private Map<String, String> contents(Change change) {
        TestRepo repo = developer.repo();
        return change.paths().filter(repo::exists).collect(toMap(path -> path, repo::read));
    }

    private void assertRecorded(Change change, boolean applied) {
        assertThat(summary(change.run()).disposition())
                .as("What run %s says of its files", change.run())
                .isEqualTo(applied ? RunSummary.Disposition.APPLIED : RunSummary.Disposition.PENDING);
        assertThat(window.usesUnder(change.run())).filteredOn(Use::isTrial).allMatch(use -> use.applied() == applied);
    }

    private RunSummary summary(RunId run) {
        return window.session().runs().get(run).summary();
    }
}
