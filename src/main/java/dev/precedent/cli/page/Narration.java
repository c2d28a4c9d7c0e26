package dev.precedent.cli.page;

import static java.util.stream.Collectors.joining;

import dev.precedent.model.Words;
import dev.precedent.model.code.Dangling;
import dev.precedent.model.diff.Diff;
import dev.precedent.model.docs.Reading;
import dev.precedent.model.knowledge.Statement;
import dev.precedent.model.run.Action;
import dev.precedent.model.run.Exit;
import dev.precedent.model.run.Match;
import dev.precedent.model.run.ModelProfile;
import dev.precedent.model.run.RecordedEvent;
import dev.precedent.model.run.RunEvent;
import java.util.List;
import java.util.Optional;

/// A run's steps in words, one line each.
public final class Narration {
    private Narration() {}

    /// The step as a line of a log, or nothing if it is not worth one.
    public static Optional<String> line(RecordedEvent recorded) {
        return of(recorded.event()).map(words -> recorded.agent() + ": " + words);
    }

    static Optional<String> of(RunEvent event) {
        return Optional.ofNullable(
                switch (event) {
                    case RunEvent.Started started -> "started with " + started.model();
                    case RunEvent.Continued continued ->
                        "follows up: " + Labels.oneLine(continued.tasks().getLast());
                    case RunEvent.Profiled(ModelProfile profile) -> "works by " + profile.inWords();
                    case RunEvent.Planned planned ->
                        planned.edit() ? "chose " + Labels.list(planned.experts()) : "took it as a question";
                    case RunEvent.StepsPlanned(List<Action> steps, boolean _) ->
                        "planned: "
                                + Labels.oneLine(
                                        steps.stream().map(Action::inWords).collect(joining("; ")));
                    case RunEvent.Acted acted ->
                        Labels.oneLine((acted.done() ? "" : "could not ")
                                + acted.action().inWords() + ": " + acted.outcome());
                    case RunEvent.Exited exited -> exited.exit() == Exit.DONE ? null : Labels.oneLine(exited.inWords());
                    case RunEvent.LeftDangling(Dangling dangling) -> dangling.inWords();
                    case RunEvent.Spawned spawned ->
                        spawned.attempt() > 1 ? "began attempt " + spawned.attempt() : "spawned";
                    case RunEvent.ContextLoaded loaded ->
                        "knows %s and %s"
                                .formatted(
                                        Words.count(loaded.decisions(), "decision"),
                                        Words.count(loaded.patterns(), "pattern"));
                    case RunEvent.Matched(Match match) -> "recalled " + match(match);
                    case RunEvent.Withheld withheld -> "had no room for " + Labels.oneLine(withheld.inWords());
                    case RunEvent.Reported(Statement report) -> "reported: " + Labels.oneLine(report.chosen());
                    case RunEvent.DocRead(Reading reading) -> "read " + Labels.receipt(reading.receipt());
                    case RunEvent.Thinking thinking -> "thinking: " + Labels.oneLine(thinking.about());
                    case RunEvent.FilesFound found ->
                        found.chosen().isEmpty() ? "found no file" : "found " + String.join(", ", found.chosen());
                    case RunEvent.Decided decided ->
                        (decided.followed() ? "followed: " : "decided: ")
                                + Labels.oneLine(decided.statement().chosen());
                    case RunEvent.Edited edited ->
                        "changed " + Diff.parse(edited.diff()).summary();
                    case RunEvent.EditRefused refused ->
                        "refused an edit of %s: %s".formatted(refused.path(), Labels.oneLine(refused.reason()));
                    case RunEvent.Checked checked ->
                        "%s %s%s"
                                .formatted(
                                        Labels.oneLine(checked.result().command()),
                                        Labels.ending(checked),
                                        checked.attempt() == 0 ? " before the change" : "");
                    case RunEvent.GuardBroken broken ->
                        (broken.binds() ? "a guard is broken at " : "a guard on trial flags ")
                                + Labels.violation(broken.violation());
                    case RunEvent.Answered _ -> "answered";
                    case RunEvent.Noted noted -> Labels.oneLine(noted.text());
                    case RunEvent.Streamed _, RunEvent.Replied _, RunEvent.Completed _, RunEvent.Ended _ -> null;
                });
    }

    static String match(Match match) {
        return "%s (%s, %s)"
                .formatted(
                        Labels.oneLine(match.text()),
                        match.golden() ? "golden" : Words.of(match.kind()),
                        Labels.percent(match.score()));
    }
}
