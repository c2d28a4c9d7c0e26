package dev.precedent.ui.run;

import dev.precedent.model.Words;
import dev.precedent.model.run.RunEvent;
import dev.precedent.model.run.RunRequest;
import dev.precedent.model.run.RunStatus;
import dev.precedent.model.run.RunSummary;
import dev.precedent.model.run.Trace;
import dev.precedent.ui.base.Texts;
import dev.precedent.ui.run.model.ShownRun;
import dev.precedent.ui.widget.Badge;
import dev.precedent.ui.widget.Look;
import dev.precedent.ui.widget.Ui;
import java.time.Duration;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/// The task of the run on show, and its figures.
final class RunHeader extends HBox {
    RunHeader(ShownRun shown) {
        super(10);
        Label task = Ui.line("", Ui.TITLE);
        task.setId("run-task");
        task.setWrapText(true);
        task.textProperty()
                .bind(shown.summary()
                        .map(run -> run.map(each -> Words.shorten(each.request().task(), 600))
                                .orElse("What should the agents do?")));
        Label facts = Ui.line("", Ui.MUTED, Ui.SMALL);
        facts.textProperty()
                .bind(Bindings.createStringBinding(
                        () -> shown.summary()
                                .getValue()
                                .map(run -> facts(run, shown.whole().getValue()))
                                .orElse("They work on a private copy. Nothing changes until you apply it."),
                        shown.summary(),
                        shown.whole()));
        Badge status = Ui.when(shown.summary().map(Optional::isPresent), new Badge(Look.of(RunStatus.QUEUED)));
        status.setId("run-status");
        shown.look().subscribe(look -> look.ifPresent(status::show));
        VBox words = Ui.grow(Ui.column(2, task, facts));
        words.setMinWidth(0);
        getChildren().addAll(words, status);
        getStyleClass().add("run-header");
        setMinHeight(USE_PREF_SIZE);
    }

    private static String facts(RunSummary run, Trace trace) {
        RunRequest request = run.request();
        int tokens = trace.promptTokens() + trace.outputTokens();
        return Texts.joined(
                Texts.when(run.createdAt()),
                Texts.origin(request),
                request.followUpOf() == null ? "" : "follow-up",
                request.files().isEmpty() ? "" : Words.count(request.files().size(), "pinned file"),
                request.retryOf() == null ? "" : "retry with a correction",
                request.useMemory() || request.isByHand() ? "" : "without memory",
                run.status().isActive() ? "" : Texts.duration(Duration.ofMillis(trace.totalMillis())),
                trace.attempts() > 1 ? Words.count(trace.attempts(), "attempt") : "",
                tokens == 0 ? "" : Words.count(tokens, "token"),
                trace.last(RunEvent.Started.class).map(RunEvent.Started::model).orElse(""));
    }
}
