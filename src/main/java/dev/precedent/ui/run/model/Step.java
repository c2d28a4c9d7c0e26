package dev.precedent.ui.run.model;

import static java.util.stream.Collectors.joining;

import dev.precedent.model.AgentId;
import dev.precedent.model.Words;
import dev.precedent.model.chat.Reply;
import dev.precedent.model.code.Dangling;
import dev.precedent.model.diff.Diff;
import dev.precedent.model.docs.Reading;
import dev.precedent.model.knowledge.Statement;
import dev.precedent.model.run.Action;
import dev.precedent.model.run.AgentStatus;
import dev.precedent.model.run.CheckResult;
import dev.precedent.model.run.Exit;
import dev.precedent.model.run.Match;
import dev.precedent.model.run.ModelProfile;
import dev.precedent.model.run.Need;
import dev.precedent.model.run.RecordedEvent;
import dev.precedent.model.run.RunEvent;
import dev.precedent.model.run.RunStatus;
import dev.precedent.model.run.Trace;
import dev.precedent.ui.base.Texts;
import dev.precedent.ui.base.Tone;
import dev.precedent.ui.widget.Look;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

/// One row of the timeline.
///
/// @param words what the model has said so far, for the step that asked it; else an empty string
public record Step(RecordedEvent recorded, Duration offset, String words) {
    /// The model's words join the step that asked for them, and steps that say nothing new are left out.
    public static List<Step> of(Trace trace) {
        var steps = new ArrayList<Step>();
        var asking = new HashMap<AgentId, Integer>();
        for (RecordedEvent recorded : trace.events()) {
            switch (recorded.event()) {
                case RunEvent.Streamed(String text) -> say(steps, asking.get(recorded.agent()), words -> words + text);
                case RunEvent.Replied(Reply reply) -> say(steps, asking.get(recorded.agent()), _ -> reply.transcript());
                case RunEvent.Completed(boolean succeeded) when succeeded -> {}
                case RunEvent.Exited exited when exited.exit() == Exit.DONE -> {}
                default -> {
                    if (recorded.event() instanceof RunEvent.Thinking) {
                        asking.put(recorded.agent(), steps.size());
                    }
                    steps.add(new Step(
                            recorded, Duration.between(trace.events().getFirst().at(), recorded.at()), ""));
                }
            }
        }
        return steps;
    }

    private static void say(List<Step> steps, @Nullable Integer at, UnaryOperator<String> change) {
        if (at != null) {
            Step step = steps.get(at);
            steps.set(at, new Step(step.recorded, step.offset, change.apply(step.words)));
        }
    }

    public Look look() {
        return describe(recorded.event());
    }

    /// What an event says, as an icon, a sentence and a tone.
    public static Look describe(RunEvent event) {
        return switch (event) {
            case RunEvent.Started started ->
                plain(Feather.PLAY, started.model().isEmpty() ? "Started" : "Started with " + started.model());
            case RunEvent.Continued continued ->
                plain(
                        Feather.CORNER_DOWN_RIGHT,
                        "Follows up: " + continued.tasks().getLast());
            case RunEvent.Profiled(ModelProfile profile) -> plain(Feather.CPU, "Works by " + profile.inWords());
            case RunEvent.StepsPlanned(List<Action> steps, boolean _) ->
                plain(
                        Feather.LIST,
                        "Planned: " + steps.stream().map(Action::inWords).collect(joining("; ")));
            case RunEvent.Acted acted ->
                acted.done()
                        ? plain(
                                icon(acted.action().kind()),
                                Texts.joined(Texts.capitalised(acted.action().inWords()), acted.outcome()))
                        : new Look(
                                Feather.SLASH,
                                "Could not " + acted.action().inWords() + ": " + acted.outcome(),
                                Tone.WARNING);
            case RunEvent.Exited exited ->
                new Look(Feather.FLAG, exited.inWords(), exited.exit() == Exit.DONE ? Tone.NEUTRAL : Tone.WARNING);
            case RunEvent.LeftDangling(Dangling dangling) -> new Look(Feather.LINK_2, dangling.inWords(), Tone.DANGER);
            case RunEvent.Planned(List<AgentId> experts, boolean _, Need _) ->
                plain(
                        Feather.USERS,
                        experts.isEmpty()
                                ? "No expert needed"
                                : "Chose " + experts.stream().map(Texts::name).collect(joining(", ")));
            case RunEvent.Spawned(int attempt, String reason) ->
                plain(Feather.ZAP, Texts.joined(attempt > 1 ? "Attempt " + attempt : "", Texts.capitalised(reason)));
            case RunEvent.ContextLoaded loaded ->
                plain(
                        Feather.DATABASE,
                        "Loaded " + Words.count(loaded.decisions(), "decision") + " and "
                                + Words.count(loaded.patterns(), "pattern"));
            case RunEvent.Matched(Match match) ->
                Look.of(match.kind()).saying(Look.of(match.kind()).word() + ": " + match.text());
            case RunEvent.Withheld withheld -> plain(Feather.MINUS_CIRCLE, "No room for: " + withheld.inWords());
            case RunEvent.Reported(Statement report) -> plain(Feather.MESSAGE_SQUARE, "Reported: " + report.chosen());
            case RunEvent.DocRead(Reading reading) ->
                plain(Feather.BOOK_OPEN, "Read " + reading.receipt().path());
            case RunEvent.Thinking thinking -> plain(Feather.ACTIVITY, Texts.capitalised(thinking.about()));
            case RunEvent.Streamed _, RunEvent.Replied _ -> plain(Feather.MESSAGE_SQUARE, "The model replied");
            case RunEvent.FilesFound found ->
                plain(
                        Feather.FILE_TEXT,
                        found.chosen().isEmpty() ? "Found no file" : "Picked " + String.join(", ", found.chosen()));
            case RunEvent.Decided decided ->
                new Look(
                        Feather.GIT_COMMIT,
                        (decided.followed() ? "Followed: " : "Decided: ")
                                + decided.statement().chosen(),
                        Tone.ACCENT);
            case RunEvent.Edited edited ->
                plain(Feather.EDIT_3, "Changed " + Diff.parse(edited.diff()).summary());
            case RunEvent.EditRefused(String path, String reason) ->
                new Look(Feather.SLASH, "Refused the edit of " + path + ": " + reason, Tone.WARNING);
            case RunEvent.Checked checked ->
                check(checked)
                        .saying(check(checked).word() + ": " + checked.result().command());
            case RunEvent.GuardBroken broken ->
                broken.binds()
                        ? new Look(Feather.SHIELD_OFF, "Broke a guard: " + broken.rule(), Tone.DANGER)
                        : new Look(Feather.SHIELD, "Flagged by a guard on trial: " + broken.rule(), Tone.WARNING);
            case RunEvent.Answered _ -> new Look(Feather.MESSAGE_SQUARE, "Answered", Tone.SUCCESS);
            case RunEvent.Noted(String text, boolean warning) ->
                warning ? new Look(Feather.ALERT_TRIANGLE, text, Tone.WARNING) : plain(Feather.INFO, text);
            case RunEvent.Completed(boolean succeeded) ->
                succeeded
                        ? Look.of(AgentStatus.COMPLETED)
                        : Look.of(AgentStatus.FAILED).saying("This attempt failed");
            case RunEvent.Ended(RunStatus status, String message) ->
                Look.of(status).saying(Texts.joined(Look.of(status).word(), message));
        };
    }

    /// How a check came out, in a word or three.
    public static Look check(RunEvent.Checked checked) {
        CheckResult result = checked.result();
        if (checked.attempt() == 0) {
            return plain(Feather.TERMINAL, result.passed() ? "Passed before the change" : "Failed before the change");
        }
        if (result.passed()) {
            return new Look(Feather.CHECK, "Passed", Tone.SUCCESS);
        }
        return checked.failedBefore()
                ? new Look(Feather.X, "Still fails", Tone.WARNING)
                : new Look(Feather.X, result.timedOut() ? "Timed out" : "Failed", Tone.DANGER);
    }

    private static Ikon icon(Action.Kind kind) {
        return switch (kind) {
            case LIST -> Feather.FOLDER;
            case SEARCH -> Feather.SEARCH;
            case READ -> Feather.EYE;
            case OUTLINE -> Feather.ALIGN_LEFT;
            case EDIT -> Feather.EDIT_2;
            case CREATE -> Feather.FILE_PLUS;
            case DELETE -> Feather.FILE_MINUS;
            case MOVE -> Feather.CORNER_UP_RIGHT;
            case RENAME -> Feather.TYPE;
            case REVERT -> Feather.ROTATE_CCW;
            case CHECK -> Feather.TERMINAL;
        };
    }

    private static Look plain(Ikon icon, String text) {
        return new Look(icon, text, Tone.NEUTRAL);
    }
}
