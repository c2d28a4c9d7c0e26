package dev.precedent.ui.widget;

import dev.precedent.ui.base.Texts;
import dev.precedent.ui.base.Tone;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;

/// A share from 0 to 1 as a small bar, with its figure beside it.
public final class Meter extends HBox {
    private static final double WIDTH = 36;

    private final Region fill = Ui.styled(new Region(), "fill");
    private final Label words = Ui.label("", Ui.SMALL, Ui.MUTED);

    public Meter(double share, String figure, Tone tone) {
        super(6);
        fillTo(share);
        StackPane track = Ui.styled(new StackPane(fill), "track");
        track.setAlignment(Pos.CENTER_LEFT);
        track.setPrefWidth(WIDTH);
        words.setText(figure);
        if (figure.matches("\\d+%")) {
            // One width for all, so that the bars of a list line up.
            words.getStyleClass().add("percentage");
        }
        getChildren().addAll(Ui.rigid(track), words);
        setAlignment(Pos.CENTER_LEFT);
        Ui.rigid(Ui.styled(tone.paint(this), "meter"));
    }

    /// A confidence or a score.
    public static Meter of(double share) {
        return new Meter(share, Texts.percent(share), Tone.ACCENT);
    }

    /// Shows another confidence or score.
    public void show(double share) {
        fillTo(share);
        words.setText(Texts.percent(share));
    }

    /// A success rate with its counts.
    public static Meter rate(int successes, int judged) {
        double share = judged == 0 ? 0 : (double) successes / judged;
        return new Meter(share, Texts.rate(successes, judged), share >= 0.5 ? Tone.SUCCESS : Tone.DANGER);
    }

    private void fillTo(double share) {
        fill.setMaxWidth(WIDTH * Math.clamp(share, 0, 1));
    }
}
