package dev.precedent.ui.agents;

import dev.precedent.model.Words;
import dev.precedent.ui.base.Texts;
import dev.precedent.ui.widget.Ui;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.chart.AreaChart;
import javafx.scene.chart.NumberAxis;
import javafx.scene.control.Tooltip;

/// A [Trend] as an area from 0 to 100%. A hollow point is a failure.
final class TrendChart extends AreaChart<Number, Number> {
    private static final int MOST_TICKS = 10;

    private final NumberAxis numbers;
    private final String noun;

    /// An empty chart.
    ///
    /// @param noun what each result is of, such as "run"
    TrendChart(String noun, double height, int percentPerTick) {
        this(new NumberAxis(1, 2, 1), new NumberAxis(0, 100, percentPerTick), noun);
        setMinSize(0, height);
        setPrefHeight(height);
    }

    private TrendChart(NumberAxis numbers, NumberAxis rates, String noun) {
        super(numbers, rates);
        this.numbers = numbers;
        this.noun = noun;
        rates.setTickLabelFormatter(new NumberAxis.DefaultFormatter(rates, "", "%"));
        // Points at 0% and 100% lie on the plot's edge, where its clip would halve them.
        lookup(".plot-content").getParent().setClip(null);
        setAnimated(false);
        setLegendVisible(false);
        getStyleClass().add("trend");
    }

    void show(Trend trend) {
        List<Trend.Point> points = trend.points();
        numbers.setUpperBound(Math.max(2, trend.judged()));
        numbers.setTickUnit(Math.max(1, Math.ceilDiv(trend.judged(), MOST_TICKS)));
        var series = new Series<Number, Number>();
        points.forEach(point -> series.getData().add(new Data<>(point.number(), 100 * point.rate())));
        getData().setAll(List.of(series));
        for (int i = 0; i < points.size(); i++) {
            Trend.Point point = points.get(i);
            Node dot = series.getData().get(i).getNode();
            String words = Texts.joined(
                    Texts.capitalised(noun) + " " + point.number(),
                    Texts.when(point.at()),
                    Texts.rate(point.successes(), point.judged()));
            dot.getStyleClass().add(point.succeeded() ? "hit" : "miss");
            dot.setAccessibleHelp(words);
            Tooltip.install(dot, Ui.tooltip(words));
        }
        setAccessibleText("Success over " + Words.count(trend.judged(), noun) + ": "
                + Texts.rate(trend.successes(), trend.judged()));
    }
}
