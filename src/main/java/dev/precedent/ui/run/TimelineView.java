package dev.precedent.ui.run;

import dev.precedent.model.AgentId;
import dev.precedent.model.Words;
import dev.precedent.model.run.Match;
import dev.precedent.model.run.RunEvent;
import dev.precedent.model.run.RunSummary;
import dev.precedent.ui.base.FxThread;
import dev.precedent.ui.base.Texts;
import dev.precedent.ui.run.model.ReadableReply;
import dev.precedent.ui.run.model.ShownRun;
import dev.precedent.ui.run.model.Step;
import dev.precedent.ui.widget.EmptyState;
import dev.precedent.ui.widget.Look;
import dev.precedent.ui.widget.Meter;
import dev.precedent.ui.widget.Rows;
import dev.precedent.ui.widget.Ui;
import java.util.function.Consumer;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/// Every step of the run in order, with matches and their scores, and the model's words as they come.
final class TimelineView extends StackPane {
    private final Rows<Step> rows = new Rows<>(
            TimelineView::draw,
            step -> Texts.name(step.recorded().agent()) + ": " + step.look().word());
    private boolean following = true;

    TimelineView(ShownRun shown, Consumer<AgentId> inspect) {
        Ui.named(Ui.styled(rows, "timeline"), "timeline", "Timeline");
        rows.setPlaceholder(
                new EmptyState(Feather.CLOCK, "No steps yet", "They appear as soon as the run has its turn."));
        rows.onChosen(step -> inspect.accept(step.recorded().agent()));
        // Scrolling back to read stops the list from running away; the next run starts it again.
        rows.addEventFilter(ScrollEvent.SCROLL, scroll -> following = scroll.getDeltaY() < 0);
        rows.addEventFilter(MouseEvent.MOUSE_DRAGGED, _ -> following = false);
        rows.addEventFilter(KeyEvent.KEY_PRESSED, press -> {
            if (press.getCode().isNavigationKey()) {
                following = press.getCode() == KeyCode.END;
            }
        });
        shown.summary().map(run -> run.map(RunSummary::runId)).subscribe(_ -> following = true);
        Ui.whileShown(this, shown.trace()).subscribe(trace -> {
            rows.update(Step.of(trace));
            follow();
        });
        rows.layoutBoundsProperty().subscribe((_, _) -> FxThread.run(this::follow));
        getChildren().add(rows);
        Ui.grow(this);
    }

    private void follow() {
        if (following) {
            rows.scrollTo(Math.max(0, rows.getItems().size() - 1));
        }
    }

    private static Region draw(Step step) {
        Look look = step.look();
        VBox what = Ui.grow(Ui.column(2, Ui.text(Words.shorten(look.word(), 240))));
        if (!step.words().isBlank()) {
            what.getChildren().add(Ui.text(ReadableReply.tail(step.words(), 200), Ui.MONO, Ui.MUTED, "output"));
        }
        Label agent = Ui.line(Texts.name(step.recorded().agent()), Ui.MUTED, "who");
        Label icon = look.tone().paint(Ui.label(""));
        icon.setGraphic(Ui.icon(look.icon(), Ui.TONED));
        var row =
                new HBox(8, Ui.label(Texts.stopwatch(step.offset()), Ui.MUTED, "offset"), Ui.rigid(agent), icon, what);
        if (step.recorded().event() instanceof RunEvent.Matched(Match match)) {
            row.getChildren().add(Meter.of(match.score()));
        }
        return row;
    }
}
