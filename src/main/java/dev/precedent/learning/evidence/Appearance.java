package dev.precedent.learning.evidence;

import static java.util.stream.Collectors.joining;

import dev.precedent.learning.guard.Guards;
import dev.precedent.learning.wording.Wording;
import dev.precedent.model.Words;
import dev.precedent.model.diff.Diff;
import dev.precedent.model.diff.DiffLine;
import dev.precedent.model.diff.FileDiff;
import dev.precedent.model.diff.Hunk;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Example;
import dev.precedent.model.knowledge.Guard;
import dev.precedent.model.knowledge.Samples;
import dev.precedent.model.knowledge.Statement;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/// Whether, and where, a decision shows in a change.
public final class Appearance {
    private static final int WHOLE_HUNK_LINES = 14;
    private static final int CHANGED_LINES = 6;
    private static final int CONTEXT_LINES = 2;

    /// An example is sent with every later task that recalls its rule, so a longer one costs more than it teaches.
    private static final int MOST_CHARACTERS = 1_600;

    private static final int LONGEST_TASK = 300;

    private Appearance() {}

    /// Whether a change follows a precedent: by its guard if that is a plain one, and otherwise by its distinctive
    /// words.
    public static boolean shows(Decision decision, Diff whole) {
        Diff diff = whole.only(decision.curation().scope().admitting());
        Guard guard = decision.curation().guard();
        if (guard != null && Guards.isPlain(guard)) {
            return Guards.isHonoured(guard, diff);
        }
        Wording wording = Wording.of(decision.statement().chosen());
        Samples samples = decision.curation().samples();
        return diff.files().stream().anyMatch(file -> {
            String added = text(file.added());
            return samples.bad().stream().noneMatch(added::contains)
                    && (samples.good().stream().anyMatch(added::contains)
                            || wording.showsIn(added, text(file.removed())));
        });
    }

    /// Whether a change carries out what a model decided. A model makes names up, and much of what it says is the
    /// task's, so all the code that it added to the task must be there.
    public static boolean carriesOut(Decision decision, String task, Diff diff) {
        List<Hunk> hunks =
                diff.files().stream().flatMap(file -> file.hunks().stream()).toList();
        return Wording.of(decision.statement().chosen())
                .beyond(task + "\n" + String.join("\n", diff.paths()))
                .isCarriedOutBy(
                        text(diff.files().stream()
                                .flatMap(file -> file.added().stream())
                                .toList()),
                        text(hunks.stream()
                                .flatMap(hunk -> hunk.lines().stream())
                                .toList()));
    }

    /// The few lines around the added line that has most to do with the decision.
    public static Optional<Example> example(Decision decision, String task, Diff whole) {
        Diff diff = whole.only(decision.curation().scope().admitting());
        record Spot(String path, List<DiffLine> hunk, int line, int bearing) {}
        Wording wording = Wording.of(decision.statement().chosen());
        // The line that was put right is most like the one that was wrong.
        Wording wrong =
                Wording.of(String.join("\n", decision.curation().samples().bad()));
        List<FileDiff> showing = diff.files().stream()
                .filter(file -> shows(decision, new Diff(List.of(file))))
                .toList();
        Spot best = null;
        for (FileDiff file : showing.isEmpty() ? diff.files() : showing) {
            for (Hunk hunk : file.hunks()) {
                for (int at = 0; at < hunk.lines().size(); at++) {
                    DiffLine line = hunk.lines().get(at);
                    if (line.kind() == DiffLine.Kind.ADDED && !line.text().isBlank()) {
                        var spot = new Spot(
                                file.path(),
                                hunk.lines(),
                                at,
                                wording.bearingOn(line.text()) + wrong.bearingOn(line.text()));
                        best = best == null || spot.bearing() > best.bearing() ? spot : best;
                    }
                }
            }
        }
        return Optional.ofNullable(best)
                .map(spot -> {
                    var cut = new Hunk("", around(spot.hunk(), spot.line()));
                    return new Example(Words.shorten(task, LONGEST_TASK), spot.path(), cut.before(), cut.after());
                })
                .filter(example -> example.before().length() + example.after().length() <= MOST_CHARACTERS);
    }

    /// Whether an example of a decision would teach the wrong thing once the decision is reworded.
    public static boolean isOutdated(Example example, Statement before, Statement after) {
        Wording old = Wording.of(before.chosen());
        Wording now = Wording.of(after.chosen());
        boolean showed = old.showsIn(example.after(), example.before());
        return !now.showsIn(example.after(), example.before())
                && (showed || !old.wanted().values().equals(now.wanted().values()));
    }

    /// A short hunk whole; of a longer one, the run of changed lines that holds `line`, with a little context.
    private static List<DiffLine> around(List<DiffLine> hunk, int line) {
        if (hunk.size() <= WHOLE_HUNK_LINES) {
            return hunk;
        }
        int firstAdded = extent(hunk, line, -1, DiffLine.Kind.ADDED, hunk.size());
        int lastAdded = extent(hunk, line, 1, DiffLine.Kind.ADDED, hunk.size());
        int firstRemoved = extent(hunk, firstAdded, -1, DiffLine.Kind.REMOVED, hunk.size());
        List<DiffLine> removed = hunk.subList(firstRemoved, firstAdded);
        List<DiffLine> added = hunk.subList(firstAdded, lastAdded + 1);
        if (removed.size() <= CHANGED_LINES && added.size() <= CHANGED_LINES) {
            return hunk.subList(
                    extent(hunk, firstRemoved, -1, DiffLine.Kind.CONTEXT, CONTEXT_LINES),
                    extent(hunk, lastAdded, 1, DiffLine.Kind.CONTEXT, CONTEXT_LINES) + 1);
        }
        int position = line - firstAdded;
        return Stream.concat(window(removed, position * removed.size() / added.size()), window(added, position))
                .toList();
    }

    /// The furthest index that at most `most` steps over lines of one kind reach.
    private static int extent(List<DiffLine> hunk, int from, int step, DiffLine.Kind kind, int most) {
        int at = from;
        while (Math.abs(at - from) < most
                && at + step >= 0
                && at + step < hunk.size()
                && hunk.get(at + step).kind() == kind) {
            at += step;
        }
        return at;
    }

    private static Stream<DiffLine> window(List<DiffLine> lines, int centre) {
        int start = Math.max(0, Math.min(centre - CHANGED_LINES / 2, lines.size() - CHANGED_LINES));
        return lines.stream().skip(start).limit(CHANGED_LINES);
    }

    private static String text(List<DiffLine> lines) {
        return lines.stream().map(DiffLine::text).collect(joining("\n"));
    }
}
