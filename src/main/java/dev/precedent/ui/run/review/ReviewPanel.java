package dev.precedent.ui.run.review;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.Styles;
import dev.precedent.model.RunId;
import dev.precedent.model.Words;
import dev.precedent.model.run.CheckResult;
import dev.precedent.model.run.RunEvent;
import dev.precedent.model.run.RunSummary;
import dev.precedent.model.run.Trace;
import dev.precedent.ui.base.Texts;
import dev.precedent.ui.base.Tone;
import dev.precedent.ui.page.WindowContext;
import dev.precedent.ui.run.model.ReviewDraft;
import dev.precedent.ui.run.model.RunActions;
import dev.precedent.ui.run.model.ShownRun;
import dev.precedent.ui.run.model.Step;
import dev.precedent.ui.widget.Badge;
import dev.precedent.ui.widget.Cards;
import dev.precedent.ui.widget.EmptyState;
import dev.precedent.ui.widget.Look;
import dev.precedent.ui.widget.Notice;
import dev.precedent.ui.widget.Sheet;
import dev.precedent.ui.widget.Ui;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/// How the run ended and all that speaks for or against its change, beside Apply, Discard and the verdicts.
public final class ReviewPanel extends VBox {
    private static final int LINES_OF_A_FAILURE = 10;

    private final WindowContext context;

    public ReviewPanel(WindowContext context, ShownRun shown, RunActions actions, ReviewDraft draft) {
        this.context = context;
        ObservableValue<Trace> whole = shown.whole();
        VBox body = Ui.column(
                16,
                Ui.column(
                        8,
                        Ui.maybe(
                                shown.look()
                                        .flatMap(look -> shown.summary()
                                                .map(run -> run.map(
                                                        each -> Map.entry(each, look.orElse(Look.of(each.status())))))),
                                run -> ending(run.getKey(), run.getValue(), whole, actions)),
                        Ui.each(whole.map(Trace::warnings), warning -> new Notice(Tone.WARNING, warning)),
                        Ui.each(whole.map(Trace::brokenGuards), broken -> brokenGuard(broken, shown)),
                        Ui.when(
                                actions.resume().obstacle().map(String::isEmpty),
                                Ui.button("Resume", actions.resume(), Styles.ACCENT)),
                        Ui.when(
                                shown.summary()
                                        .map(run -> run.filter(ReviewPanel::mayHaveChange)
                                                .isPresent()),
                                settle(actions, draft)),
                        Notice.of(Tone.DANGER, actions.failure())),
                comments(shown, actions, draft),
                Ui.when(
                        whole.map(trace -> !trace.checks().isEmpty()),
                        Ui.section("Checks", Ui.each(whole.map(Trace::checks), this::check))),
                new VerdictsView(context, shown, actions));
        Node none = new EmptyState(
                Feather.GIT_PULL_REQUEST, "Nothing to review", "A run's checks and verdict appear here, beside Apply.");
        getChildren()
                .addAll(
                        Ui.when(shown.summary().map(Optional::isPresent), Ui.scroll(Ui.styled(body, "panel-body"))),
                        Ui.when(shown.summary().map(Optional::isEmpty), none));
        Ui.named(Ui.grow(this), "review", "Review");
    }

    private static boolean mayHaveChange(RunSummary run) {
        return run.awaitsReview() || run.status().isActive();
    }

    private static Node settle(RunActions actions, ReviewDraft draft) {
        ObservableValue<Boolean> whole = draft.leftOut().map(List::isEmpty);
        return Ui.row(
                8,
                Ui.when(whole, Ui.grow(Ui.button("Apply", actions.apply(), Styles.ACCENT))),
                Ui.when(
                        whole.map(is -> !is),
                        Ui.grow(Ui.button("Apply the ticked files", actions.apply(), Styles.ACCENT))),
                Ui.button("Discard", actions.discard()));
    }

    private static Node comments(ShownRun shown, RunActions actions, ReviewDraft draft) {
        Button keep = Ui.link(
                "Send without a retry", () -> shown.id().getValue().ifPresent(run -> draft.send(run, () -> {})));
        keep.disableProperty().bind(draft.sending());
        return Ui.when(
                draft.comments().map(all -> !all.isEmpty()),
                Ui.named(
                        Ui.section(
                                "Your comments, not sent yet",
                                Ui.each(
                                        draft.comments()
                                                .map(all -> all.stream()
                                                        .map(ReviewDraft.Comment::note)
                                                        .toList()),
                                        comment -> Ui.styled(
                                                Ui.column(
                                                        3,
                                                        Ui.row(
                                                                8,
                                                                Badge.plain(Look.of(comment)),
                                                                Ui.spacer(),
                                                                Ui.line(
                                                                        Texts.fileName(requireNonNull(comment.at())
                                                                                .inWords()),
                                                                        Ui.MUTED,
                                                                        Ui.SMALL)),
                                                        Ui.text(comment.text())),
                                                Ui.CARD)),
                                Ui.button("Send and retry", actions.send(), Styles.ACCENT),
                                keep),
                        "comments",
                        "Your comments"));
    }

    private Node ending(RunSummary run, Look look, ObservableValue<Trace> whole, RunActions actions) {
        Node emblem = look.tone().paint(Ui.emblem(look.icon()));
        VBox ending = Ui.column(8, Ui.row(10, emblem, Ui.label(look.word(), Ui.TITLE)));
        String message =
                run.status().isActive() ? "Your files stay untouched until you apply the change." : run.message();
        if (!message.isEmpty()) {
            ending.getChildren()
                    .add(Ui.maybe(
                            whole.map(trace -> Optional.of(trace.withoutWarnings(message))),
                            text -> Ui.text(text, Ui.MUTED)));
        }
        switch (run.disposition()) {
            case APPLIED -> ending.getChildren().add(applied(run, actions));
            case DISCARDED ->
                ending.getChildren()
                        .add(new Notice(Tone.NEUTRAL, "Discarded.", Ui.button("Apply after all", actions.apply())));
            case PENDING -> {}
        }
        return ending;
    }

    private Node applied(RunSummary run, RunActions actions) {
        RunId followUp = run.appliedWith();
        return followUp == null
                ? new Notice(Tone.SUCCESS, "Applied to your checkout.", Ui.rigid(Ui.button("Undo", actions.undo())))
                : new Notice(
                        Tone.SUCCESS,
                        "Applied with its follow-up.",
                        Ui.rigid(Ui.button("Show it", () -> context.navigator().open(followUp))));
    }

    private Node brokenGuard(RunEvent.GuardBroken broken, ShownRun shown) {
        return Cards.violation(
                broken.rule(),
                broken.binds(),
                broken.violation(),
                () -> context.navigator().open(broken.decisionId()),
                () -> shown.summary()
                        .getValue()
                        .ifPresent(run -> context.curating()
                                .allow(broken.decisionId(), broken.violation(), run.runId(), () -> {})));
    }

    private Node check(RunEvent.Checked checked) {
        CheckResult result = checked.result();
        Look look = Step.check(checked);
        String took = Texts.duration(Duration.ofMillis(result.millis()));
        VBox card = Ui.column(
                5,
                Ui.row(8, Badge.plain(look), Ui.spacer(), Ui.label(took, Ui.MUTED, Ui.SMALL)),
                Ui.text(result.command(), Ui.MONO));
        List<String> lines = result.output()
                .strip()
                .lines()
                .map(line -> Words.shorten(line, 200))
                .toList();
        if (!lines.isEmpty()) {
            int first = Math.max(0, lines.size() - (result.passed() ? 1 : LINES_OF_A_FAILURE));
            card.getChildren()
                    .add(Ui.text(String.join("\n", lines.subList(first, lines.size())), Ui.MONO, Ui.MUTED, "output"));
        }
        return Ui.clickable(
                card,
                look.word() + ": " + result.command(),
                () -> context.dialogs()
                        .show(new Sheet(
                                result.command(),
                                860,
                                Ui.row(
                                        10,
                                        new Badge(look),
                                        Ui.label("Exit status " + result.exitCode() + " after " + took, Ui.MUTED)),
                                Ui.code(lines.isEmpty() ? "It printed nothing." : result.output()))));
    }
}
