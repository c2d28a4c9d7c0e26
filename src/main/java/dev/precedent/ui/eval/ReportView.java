package dev.precedent.ui.eval;

import dev.precedent.model.Words;
import dev.precedent.model.eval.Arm;
import dev.precedent.model.eval.Comparison;
import dev.precedent.model.eval.Estimate;
import dev.precedent.model.eval.Measure;
import dev.precedent.model.eval.Report;
import dev.precedent.ui.base.Texts;
import dev.precedent.ui.base.Tone;
import dev.precedent.ui.widget.Ui;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/// A report as charts of one measure: the arms, their differences, and each part and kind of case.
record ReportView(Report report, Measure measure) {
    private static final double NAMES = 230;
    private static final double FIGURES = 190;

    Node draw() {
        Comparison whole = report.whole();
        VBox charts = Ui.column(22);
        if (whole.figures().stream().noneMatch(figure -> figure.measure() == measure)) {
            charts.getChildren().add(Ui.text("No finished case tells this.", Ui.MUTED));
            return charts;
        }
        charts.getChildren().add(Ui.section(measure.title(), levels(whole)));
        charts.getChildren()
                .add(Ui.section(
                        "Differences, case by case" + (measure.isRate() ? ", in points" : ""), differences(whole)));
        Stream.concat(report.parts().stream(), report.kinds().size() > 1 ? report.kinds().stream() : Stream.empty())
                .forEach(group -> charts.getChildren()
                        .add(Ui.section(
                                Texts.joined(Texts.capitalised(group.name()), Words.count(group.cases(), "case")),
                                levels(group))));
        return charts;
    }

    private List<Node> levels(Comparison group) {
        // One scale for all groups, so that their bars can be compared.
        double top = measure.isRate()
                ? 1
                : furthest(Stream.of(List.of(report.whole()), report.parts(), report.kinds())
                        .flatMap(List::stream)
                        .flatMap(each -> each.figures().stream())
                        .filter(figure -> figure.measure() == measure)
                        .map(Comparison.Figure::estimate));
        return group.figures().stream()
                .filter(figure -> figure.measure() == measure)
                .map(figure -> row(
                        ResultWording.of(figure.arm()),
                        new IntervalBar(
                                measure,
                                figure.estimate(),
                                0,
                                top,
                                figure.arm() == Arm.FULL ? Tone.ACCENT : Tone.NEUTRAL),
                        measure.describe(figure.estimate())))
                .toList();
    }

    private List<Node> differences(Comparison group) {
        List<Comparison.Difference> gaps = group.differences().stream()
                .filter(gap -> gap.measure() == measure && (gap.arm() == Arm.FULL || gap.against() != Arm.SIMILAR))
                .toList();
        double reach = measure.isRate() ? 1 : furthest(gaps.stream().map(Comparison.Difference::estimate));
        return gaps.stream()
                .map(gap -> row(
                        ResultWording.of(gap.arm()) + " − " + ResultWording.of(gap.against()),
                        new IntervalBar(
                                measure, gap.estimate(), -reach, reach, ResultWording.tone(measure, gap.estimate())),
                        measure.describeDifference(gap.estimate())))
                .toList();
    }

    private static double furthest(Stream<Estimate> estimates) {
        return estimates
                .mapToDouble(each -> Math.max(-each.low(), each.high()))
                .filter(reach -> reach > 0)
                .max()
                .orElse(1);
    }

    /// The figure's first word is its value, and the rest, if any, its interval and counts.
    private static Node row(String name, IntervalBar bar, String figure) {
        Label title = Ui.label(name);
        title.setPrefWidth(NAMES);
        int split = (figure + ' ').indexOf(' ');
        Label value = Ui.label(figure.substring(0, split), Ui.STRONG, "interval-value");
        HBox numbers = Ui.rigid(Ui.row(8, value, Ui.line(figure.substring(split).strip(), Ui.MUTED, Ui.SMALL)));
        numbers.setPrefWidth(FIGURES);
        HBox row = Ui.row(12, title, bar, numbers);
        row.setAccessibleText(name + ": " + figure);
        return row;
    }
}
