package dev.precedent.ui.agents;

import dev.precedent.model.Words;
import dev.precedent.ui.base.Texts;
import dev.precedent.ui.base.Tone;
import dev.precedent.ui.widget.Ui;
import java.util.Arrays;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/// "Is it working?": three figures with their course, and the same by client.
final class ScoreboardView extends VBox {
    private static final double BAR_HEIGHT = 56;

    ScoreboardView(ObservableValue<Scoreboard> board) {
        super(12);
        ObservableValue<Boolean> empty = board.map(shown -> shown.byClient().isEmpty());
        getChildren()
                .addAll(
                        Ui.label("Is it working?", Ui.TITLE),
                        Ui.when(
                                empty,
                                Ui.text(
                                        "No run has been checked or judged yet, and no guard has caught anything. This will show whether corrections hold.",
                                        Ui.MUTED)),
                        Ui.when(
                                empty.map(is -> !is),
                                Ui.column(
                                        12,
                                        Ui.one(board, ScoreboardView::figures),
                                        Ui.one(board, ScoreboardView::byClient))));
        Ui.named(Ui.styled(this, Ui.CARD, "roomy"), "progress", "Is it working?");
    }

    private static Node figures(Scoreboard board) {
        Scoreboard.Count all = board.all();
        Trend trend = board.firstAttempts().trend();
        var chart = new TrendChart("run", 110, 50);
        chart.show(trend);
        var grid = new GridPane(24, 0);
        grid.addRow(
                0,
                figure(
                        Texts.number(all.caught()),
                        "Mistakes caught before review",
                        "By guards, week by week",
                        bars(board, Scoreboard.Count::caught, Tone.SUCCESS)),
                figure(
                        Texts.number(all.repeated()),
                        "Corrections that had to be repeated",
                        "Given again, or merged with an earlier one",
                        bars(board, Scoreboard.Count::repeated, Tone.DANGER)),
                figure(
                        all.judged() == 0 ? "–" : Texts.percent((double) all.rightAtOnce() / all.judged()),
                        "%s of %s right at the first attempt"
                                .formatted(Texts.number(all.rightAtOnce()), Words.count(all.judged(), "run")),
                        board.firstAttempts().comparison(),
                        chart));
        IntStream.of(28, 28, 44).forEach(share -> {
            var column = new ColumnConstraints();
            column.setPercentWidth(share);
            grid.getColumnConstraints().add(column);
        });
        return grid;
    }

    private static Node figure(String number, String meaning, String detail, Node course) {
        return Ui.column(
                3,
                Ui.label(number, Ui.STRONG, "figure", "large"),
                Ui.text(meaning),
                Ui.text(detail, Ui.MUTED, Ui.SMALL),
                Ui.spacer(),
                course);
    }

    private static Node bars(Scoreboard board, ToIntFunction<Scoreboard.Count> figure, Tone tone) {
        int[] counts = board.weeks().stream().mapToInt(figure).toArray();
        int most = Math.max(1, IntStream.of(counts).max().orElse(0));
        var bars = new HBox(4);
        for (int count : counts) {
            Region bar = Ui.styled(new Region(), "week-bar");
            bar.setMinHeight(2 + BAR_HEIGHT * count / most);
            VBox week = Ui.grow(Ui.column(2, Ui.label(count == 0 ? "" : Texts.number(count), Ui.MUTED, Ui.SMALL), bar));
            week.setAlignment(Pos.BOTTOM_CENTER);
            week.setPrefWidth(1);
            bars.getChildren().add(week);
        }
        bars.setAccessibleText("Week by week, oldest first: " + Arrays.toString(counts));
        return Ui.column(
                3,
                tone.paint(bars),
                Ui.row(
                        0,
                        Ui.label(Scoreboard.WEEKS + " weeks ago", Ui.MUTED, Ui.SMALL),
                        Ui.spacer(),
                        Ui.label("Now", Ui.MUTED, Ui.SMALL)));
    }

    private static Node byClient(Scoreboard board) {
        GridPane table = Ui.named(new GridPane(36, 4), "by-client", "The same, by client");
        table.addRow(
                0,
                Stream.of("Client", "Caught", "Repeated", "Right at once")
                        .map(title -> Ui.label(title, Ui.HEADING))
                        .toArray(Node[]::new));
        board.byClient()
                .forEach((client, count) -> table.addRow(
                        table.getRowCount(),
                        Stream.of(
                                        client,
                                        Texts.number(count.caught()),
                                        Texts.number(count.repeated()),
                                        count.judged() == 0 ? "–" : Texts.rate(count.rightAtOnce(), count.judged()))
                                .map(Ui::label)
                                .toArray(Node[]::new)));
        return table;
    }
}
