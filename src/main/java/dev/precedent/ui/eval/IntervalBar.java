package dev.precedent.ui.eval;

import dev.precedent.model.eval.Estimate;
import dev.precedent.model.eval.Measure;
import dev.precedent.ui.base.Tone;
import dev.precedent.ui.widget.Ui;
import javafx.scene.layout.Region;

/// A figure on a scale: a bar from zero to its value, and a whisker across its interval.
final class IntervalBar extends Region {
    private static final double HEIGHT = 20;
    private static final double BAR = 14;
    private static final double CAP = 8;

    private final Region track = Ui.styled(new Region(), "scale");
    private final Region bar = Ui.styled(new Region(), "amount");
    private final Region whisker = Ui.styled(new Region(), "whisker");
    private final Region caps = Ui.styled(new Region(), "caps");
    private final Region zero = Ui.styled(new Region(), "zero");
    private final Estimate estimate;
    private final double from;
    private final double to;

    IntervalBar(Measure measure, Estimate estimate, double from, double to, Tone tone) {
        this.estimate = estimate;
        this.from = from;
        this.to = to;
        getChildren().addAll(track, bar, zero, whisker, caps);
        zero.setVisible(from < 0);
        whisker.setVisible(measure.hasInterval(estimate));
        caps.setVisible(whisker.isVisible());
        setMinSize(60, HEIGHT);
        setPrefSize(60, HEIGHT);
        Ui.grow(Ui.styled(tone.paint(this), "interval"));
    }

    @Override
    protected void layoutChildren() {
        place(track, from, to, BAR);
        place(bar, Math.min(0, estimate.value()), Math.max(0, estimate.value()), BAR);
        place(whisker, estimate.low(), estimate.high(), 2);
        place(caps, estimate.low(), estimate.high(), CAP);
        zero.resizeRelocate(x(0), 0, 1, getHeight());
    }

    private void place(Region part, double start, double end, double height) {
        part.resizeRelocate(x(start), snapPositionY((getHeight() - height) / 2), x(end) - x(start), height);
    }

    private double x(double value) {
        return snapPositionX((value - from) / (to - from) * getWidth());
    }
}
