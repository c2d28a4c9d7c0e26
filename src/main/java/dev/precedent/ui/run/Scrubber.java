package dev.precedent.ui.run;

import atlantafx.base.controls.ProgressSliderSkin;
import atlantafx.base.theme.Styles;
import dev.precedent.ui.base.Command;
import dev.precedent.ui.base.Texts;
import dev.precedent.ui.page.WindowContext;
import dev.precedent.ui.run.model.ShownRun;
import dev.precedent.ui.widget.Ui;
import java.time.Duration;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;

/// Replays the run on show: drag to any step, or play it through.
final class Scrubber extends HBox {
    private static final javafx.util.Duration PACE = javafx.util.Duration.millis(160);

    private final ShownRun shown;
    private final Slider slider = Ui.named(Ui.grow(new Slider(1, 1, 1)), "scrubber", "Replay position");
    private final Timeline player = new Timeline(new KeyFrame(PACE, _ -> advance()));
    private boolean syncing;

    Scrubber(WindowContext context, ShownRun shown) {
        super(6);
        this.shown = shown;
        Command replay = context.commands()
                .add(Command.of("Replay the run, or pause", Feather.PLAY, this::playOrPause)
                        .on("Shortcut+Shift+P")
                        .unless(shown.whole()
                                .map(trace -> trace.events().isEmpty() ? "There is nothing to replay." : "")));
        Button play = Ui.iconButton(replay);
        play.setId("replay");
        play.graphicProperty()
                .bind(player.statusProperty()
                        .map(status -> Ui.icon(status == Animation.Status.RUNNING ? Feather.PAUSE : Feather.PLAY)));
        Button end = Ui.iconButton(Feather.SKIP_FORWARD, "Go to the end", () -> shown.seek(Integer.MAX_VALUE));
        end.disableProperty().bind(shown.replaying().map(replaying -> !replaying));
        Label clock = Ui.label("", Ui.MUTED, Ui.SMALL, "clock");
        clock.textProperty().bind(shown.trace().map(trace -> Texts.stopwatch(Duration.ofMillis(trace.totalMillis()))));
        slider.setBlockIncrement(1);
        slider.getStyleClass().add(Styles.SMALL);
        slider.setSkin(new ProgressSliderSkin(slider));
        slider.valueProperty().subscribe((_, value) -> {
            if (!syncing) {
                player.stop();
                shown.seek((int) Math.round(value.doubleValue()));
            }
        });
        shown.whole().subscribe(_ -> sync());
        shown.trace().subscribe(_ -> sync());
        player.setCycleCount(Animation.INDEFINITE);
        getChildren().addAll(play, slider, clock, end);
        getStyleClass().add("scrubber");
    }

    void pause() {
        player.stop();
    }

    private void playOrPause() {
        if (player.getStatus() == Animation.Status.RUNNING) {
            player.stop();
            return;
        }
        if (!shown.replaying().getValue()) {
            shown.seek(1);
        }
        player.play();
    }

    private void advance() {
        if (shown.replaying().getValue()) {
            shown.seek(shown.trace().getValue().events().size() + 1);
        } else {
            player.stop();
        }
    }

    private void sync() {
        syncing = true;
        slider.setMax(Math.max(1, shown.whole().getValue().events().size()));
        slider.setValue(shown.trace().getValue().events().size());
        syncing = false;
    }
}
