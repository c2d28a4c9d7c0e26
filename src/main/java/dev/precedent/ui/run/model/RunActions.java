package dev.precedent.ui.run.model;

import dev.precedent.engine.api.Runs;
import dev.precedent.model.RunId;
import dev.precedent.model.Words;
import dev.precedent.model.diff.Diff;
import dev.precedent.model.knowledge.Judge;
import dev.precedent.model.knowledge.Result;
import dev.precedent.model.knowledge.Subject;
import dev.precedent.model.run.Run;
import dev.precedent.model.run.RunEvent;
import dev.precedent.model.run.RunStatus;
import dev.precedent.model.run.RunSummary;
import dev.precedent.model.run.TouchUp;
import dev.precedent.ui.base.Command;
import dev.precedent.ui.page.Place;
import dev.precedent.ui.page.WindowContext;
import dev.precedent.ui.project.TrustSheet;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.StringBinding;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

/// What can be done with the run on show, as commands that know why they cannot be done.
public final class RunActions {
    static final String CLIENT = "window";

    private final WindowContext context;
    private final ShownRun shown;
    private final StringProperty failure = new SimpleStringProperty("");
    private final Command apply;
    private final Command undo;
    private final Command discard;
    private final Command cancel;
    private final Command resume;
    private final Command retry;
    private final Command send;
    private final ReviewDraft draft;
    private final Set<RunId> starting = new HashSet<>();

    public RunActions(WindowContext context, ShownRun shown, ReviewDraft draft) {
        this.draft = draft;
        this.context = context;
        this.shown = shown;
        Runs runs = context.session().runs();
        apply = add("Apply the change", Feather.CHECK, "Shortcut+Shift+A", this::whyNotApply, this::applyTicked);
        undo = add(
                "Undo the Apply",
                Feather.ROTATE_CCW,
                "Shortcut+Shift+U",
                RunActions::whyNotUndo,
                run -> settle(
                        () -> runs.undo(run), () -> takeBack(() -> runs.apply(run), "Applied the change again.")));
        discard = add(
                "Discard the change",
                Feather.TRASH_2,
                "Shortcut+Shift+D",
                RunActions::whyNotDiscard,
                run -> settle(
                        () -> runs.discard(run),
                        () -> context.toasts().tell("A discarded change is kept, and can still be applied.")));
        cancel = add(
                "Cancel the run",
                Feather.SQUARE,
                "Shortcut+Period",
                RunActions::whyNotCancel,
                run -> context.calls().run(() -> runs.cancel(run)));
        resume = add(
                "Resume the run",
                Feather.PLAY,
                "Shortcut+Shift+E",
                RunActions::whyNotResume,
                run -> begin(() -> runs.resume(run)));
        retry = add(
                "Retry with this correction",
                Feather.REPEAT,
                "Shortcut+Shift+R",
                this::whyNotRetry,
                run -> begin(() -> runs.retry(run, CLIENT)));
        send = add(
                "Send the comments, and retry",
                Feather.SEND,
                "Shortcut+Shift+S",
                _ -> draft.sending().getValue()
                        ? "They are being sent."
                        : draft.comments().getValue().isEmpty() ? "Comment on a line of the change first." : "",
                run -> draft.send(run, () -> begin(() -> runs.retry(run, CLIENT))));
        shown.summary().subscribe(() -> failure.set(""));
    }

    public Command apply() {
        return apply;
    }

    public Command undo() {
        return undo;
    }

    public Command discard() {
        return discard;
    }

    public Command cancel() {
        return cancel;
    }

    public Command resume() {
        return resume;
    }

    public Command retry() {
        return retry;
    }

    public Command send() {
        return send;
    }

    /// Follows a run up with an edit by hand, and has that offered as a rule.
    ///
    /// @param recorded is told once the edit is safe in a run of its own
    public void mend(RunId run, TouchUp edit, Runnable begun, Runnable recorded, Consumer<String> failed) {
        touchUp(run, edit, begun, failed, ended -> {
            if (ended.status().isJudgeable()) {
                recorded.run();
                context.calls().run(context.session().reviews()::scan);
            }
        });
    }

    private void touchUp(RunId run, TouchUp edit, Runnable begun, Consumer<String> failed, Consumer<RunSummary> ended) {
        Runs runs = context.session().runs();
        TrustSheet.require(
                context,
                () -> {
                    if (starting.add(run)) {
                        context.calls()
                                .call(
                                        () -> runs.touchUp(run, edit),
                                        later -> {
                                            starting.remove(run);
                                            begun.run();
                                            draft.carry(run, later.runId());
                                            context.navigator().open(later.runId());
                                            context.calls()
                                                    .call(
                                                            () -> runs.await(later.runId(), Duration.ofDays(1))
                                                                    .summary(),
                                                            ended);
                                        },
                                        reason -> {
                                            starting.remove(run);
                                            failed.accept(reason);
                                        });
                    }
                },
                failed);
    }

    /// A part of a change is another change, so the checks try it first.
    private void applyTicked(RunId run) {
        List<String> leftOut = draft.leftOut().getValue();
        if (leftOut.isEmpty()) {
            applyWhole(run);
            return;
        }
        touchUp(run, new TouchUp.LeaveOut(leftOut), () -> {}, failure::set, part -> {
            if (part.status() == RunStatus.VERIFIED || part.status() == RunStatus.UNVERIFIED) {
                applyWhole(part.runId());
            } else {
                context.toasts()
                        .failed("Not applied: without those files the change is " + Words.of(part.status())
                                + ". Review says why.");
            }
        });
    }

    private void applyWhole(RunId run) {
        Runs runs = context.session().runs();
        settle(() -> runs.apply(run), () -> takeBack(() -> runs.undo(run), "Undid the Apply."));
    }

    /// Why the last Apply, Undo or Discard changed nothing, or an empty string. It names files, so it stays on show.
    public ObservableValue<String> failure() {
        return failure;
    }

    /// Registers a command on the run on show.
    public Command add(
            String title, Ikon icon, String keys, Function<RunSummary, String> whyNot, Consumer<RunId> action) {
        StringBinding obstacle = Bindings.createStringBinding(
                () -> shown.summary().getValue().map(whyNot).orElse("No run is selected."),
                shown.summary(),
                shown.replaying(),
                shown.whole(),
                draft.comments(),
                draft.leftOut(),
                draft.sending(),
                context.state().decisions().revision(),
                context.state().outcomes().revision());
        return context.commands()
                .add(Command.of(
                                title,
                                icon,
                                () -> shown.summary().getValue().ifPresent(run -> {
                                    // A shortcut pressed on another page must not act on a run that is out of sight.
                                    if (context.navigator().current().get().displays(new Place.OfRun(run.runId()))) {
                                        action.accept(run.runId());
                                    } else {
                                        context.navigator().open(run.runId());
                                    }
                                }))
                        .on(keys)
                        .unless(obstacle));
    }

    private void settle(Supplier<Run> call, Runnable undoing) {
        context.calls()
                .call(
                        call,
                        _ -> {
                            failure.set("");
                            context.toasts().undoable(undoing);
                        },
                        failure::set);
    }

    private void takeBack(Supplier<Run> call, String done) {
        context.calls().call(call, _ -> context.toasts().tell(done));
    }

    /// Undo must not reach past the new run, to the correction that it works with.
    private void begin(Supplier<RunSummary> call) {
        Consumer<RunSummary> begun = run -> {
            shown.show(run.runId());
            context.toasts()
                    .undoable(() -> context.toasts().tell("A run cannot be undone. Cancel it, or discard its change."));
        };
        TrustSheet.require(context, () -> context.calls().call(call, begun), context.toasts()::failed);
    }

    /// A discarded change can still be applied, which is how Discard is undone.
    private String whyNotApply(RunSummary run) {
        if (!run.awaitsReview() && run.disposition() != RunSummary.Disposition.DISCARDED) {
            return whyNotDiscard(run);
        }
        if (!draft.leftOut().getValue().isEmpty()
                && Diff.parse(shown.whole().getValue().diff())
                        .only(path -> !draft.leftOut().getValue().contains(path))
                        .files()
                        .isEmpty()) {
            return "Tick at least one file.";
        }
        // A person who says that it worked may have accepted its excuses, which only Apply itself can tell.
        boolean accepted = context.state()
                .verdict(Subject.of(run.runId()), Judge.PERSON)
                .filter(verdict -> verdict.result() == Result.SUCCESS)
                .isPresent();
        if (!accepted
                && shown.whole().getValue().brokenGuards().stream()
                        .filter(broken -> !draft.leftOut()
                                .getValue()
                                .contains(broken.violation().path()))
                        .anyMatch(this::stillHolds)) {
            return "The change breaks a guard. Run the task again, or change the guard.";
        }
        return shown.replaying().getValue() ? "Go to the end of the replay first." : "";
    }

    private boolean stillHolds(RunEvent.GuardBroken broken) {
        return context.state()
                .decisions()
                .find(broken.decisionId())
                .filter(rule -> rule.isCurrent()
                        && rule.golden()
                        && broken.violation().guard().saysSameAs(rule.curation().guard())
                        && rule.scope().admitting().test(broken.violation().path()))
                .isPresent();
    }

    private static String whyNotUndo(RunSummary run) {
        if (run.disposition() != RunSummary.Disposition.APPLIED) {
            return "The change is not applied.";
        }
        return run.appliedWith() == null ? "" : "It was applied with its follow-up. Undo that one.";
    }

    private static String whyNotDiscard(RunSummary run) {
        if (run.disposition() != RunSummary.Disposition.PENDING) {
            return "The change was " + Words.of(run.disposition()) + ".";
        }
        if (run.status().isActive()) {
            return "The run has not finished.";
        }
        return run.awaitsReview() ? "" : "The run has no finished change.";
    }

    private static String whyNotCancel(RunSummary run) {
        return !run.status().isActive() ? "The run has ended." : run.cancelRequested() ? "The run is stopping." : "";
    }

    private static String whyNotResume(RunSummary run) {
        boolean resumable =
                run.status() == RunStatus.INTERRUPTED || (run.status() == RunStatus.ERROR && run.fault() != null);
        return resumable ? "" : "Only a run that was interrupted can be resumed.";
    }

    private String whyNotRetry(RunSummary run) {
        Stream<Subject> decisions =
                shown.whole().getValue().decisions().stream().map(decided -> Subject.of(decided.decisionId()));
        boolean corrected = Stream.concat(Stream.of(Subject.of(run.runId())), decisions)
                .flatMap(subject -> context.state().verdict(subject, Judge.PERSON).stream())
                .anyMatch(outcome -> outcome.result() == Result.FAILURE
                        && (outcome.note() != null || !outcome.steering().isEmpty()));
        return corrected ? "" : "Mark the run Failed and save a note first.";
    }
}
