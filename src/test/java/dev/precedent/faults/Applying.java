package dev.precedent.faults;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.model.RunId;
import dev.precedent.model.knowledge.Use;
import dev.precedent.model.run.RunSummary;
import dev.precedent.testing.TestApp;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;

/// Applies the developer's own runs, and when there is none, a teammate's run of many files.
final class Applying implements Work {
    static final String CAUGHT = "Applies caught with only some files in place";

    private static final int FILES = 24;

    /// The change is one that would fit a second time, so that a doubled Apply shows.
    private static final String ROWS = "row\n".repeat(3);

    private static final String PATCH = """
            diff --git a/%1$s b/%1$s
            --- a/%1$s
            +++ b/%1$s
            @@ -1,3 +1,4 @@
             row
             row
             row
            +row
            """;

    private record Change(RunId run, List<String> files, String before, String after) {}

    private final Developer developer;
    private final Watcher window;
    private final Tally tally;
    private final List<RunId> ownRuns;
    private final List<Change> acknowledged = new ArrayList<>();
    private volatile Optional<Change> inHand = Optional.empty();
    private int ownTaken;
    private int moments;

    Applying(Developer developer, Watcher window, Tally tally, List<RunId> ownRuns) {
        this.developer = developer;
        this.window = window;
        this.tally = tally;
        this.ownRuns = ownRuns;
    }

    @Override
    public void step() {
        apply(ownTaken < ownRuns.size() && acknowledged.size() % 2 == 1 ? own(ownRuns.get(ownTaken++)) : teammates());
    }

    /// Putting the files in place takes a few milliseconds, which chance would seldom hit. So it is also aimed at.
    @Override
    public void awaitMoment(Random random, Duration usual) throws InterruptedException {
        if (++moments % 3 == 0) {
            Work.super.awaitMoment(random, usual);
            return;
        }
        long deadline = System.nanoTime() + TestApp.PATIENCE.toNanos();
        while (inHand.filter(this::isHalfWay).isEmpty()) {
            if (System.nanoTime() - deadline > 0) {
                throw new AssertionError("No Apply was seen with only some of its files in place");
            }
            Thread.onSpinWait();
        }
    }

    @Override
    public void killed() {
        inHand.filter(this::isHalfWay).ifPresent(_ -> tally.add(CAUGHT));
    }

    @Override
    public void recover() {
        inHand.ifPresent(change -> {
            developer.app().order("list");
            assertThat(contents(change))
                    .as("The files of an Apply that was cut short")
                    .isIn(Set.of(change.before()), Set.of(change.after()));
            assertRecorded(change, contents(change).contains(change.after()));
            apply(change);
        });
    }

    @Override
    public int audit() {
        for (Change change : acknowledged) {
            assertThat(contents(change)).as("The files of run %s", change.run()).containsExactly(change.after());
            assertRecorded(change, true);
        }
        assertThat(developer.repo().git("ls-files", "--others"))
                .as("Staged copies")
                .doesNotContain(".precedent");
        return acknowledged.size();
    }

    private void apply(Change change) {
        inHand = Optional.of(change);
        developer.app().order("apply", change.run());
        inHand = Optional.empty();
        acknowledged.add(change);
    }

    private Change own(RunId run) {
        return new Change(run, summary(run).changedFiles(), TestApp.ORIGINAL, TestApp.ROUNDED);
    }

    private Change teammates() {
        RunId run = RunId.random();
        List<String> files = IntStream.range(10, 10 + FILES)
                .mapToObj(number -> "rows/%s/%d.txt".formatted(run, number))
                .toList();
        files.forEach(file -> developer.repo().write(file, ROWS));
        window.storeTeammatesRun(run, files.stream().map(PATCH::formatted).collect(joining()));
        return new Change(run, files, ROWS, ROWS + "row\n");
    }

    private boolean isHalfWay(Change change) {
        return size(change.files().getFirst()) > size(change.files().getLast());
    }

    private long size(String file) {
        return developer.repo().root().resolve(file).toFile().length();
    }

    private Set<String> contents(Change change) {
        return change.files().stream().map(developer.repo()::read).collect(toSet());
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
