package dev.precedent.ui.decisions;

import dev.precedent.model.DecisionId;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.ui.base.Refresher;
import dev.precedent.ui.decisions.model.DecisionQuery;
import dev.precedent.ui.page.WindowContext;
import dev.precedent.ui.widget.Cards;
import dev.precedent.ui.widget.Rows;
import dev.precedent.ui.widget.Sheet;
import dev.precedent.ui.widget.Ui;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.StackPane;

/// Asks which decision takes the place of others.
final class WinnerSheet {
    private static final int SHOWN = 50;

    private WinnerSheet() {}

    /// Of several, one of themselves is the likely winner; for one, it is among its agent's. A search finds any other.
    static Sheet of(
            WindowContext context,
            String title,
            String explanation,
            String verb,
            List<Decision> losers,
            Consumer<DecisionId> then,
            Node... others) {
        TextField search = Ui.named(new TextField(), "winner-search", "Search decisions");
        search.setPromptText("Search all current decisions");
        Rows<Decision> rows = Ui.named(
                new Rows<>(Cards::summary, decision -> decision.statement().chosen()),
                "winners",
                "Decisions to choose from");
        rows.setPrefHeight(300);
        rows.setPlaceholder(Ui.label("No other decision matches.", Ui.MUTED));
        var finder = new Refresher<List<Decision>>(
                context.calls(),
                () -> {
                    String text = search.getText();
                    List<Decision> all = context.state().decisions().copy();
                    return () -> candidates(text, all, losers);
                },
                found -> {
                    rows.update(found);
                    rows.getSelectionModel().selectFirst();
                },
                context.toasts()::failed);
        search.textProperty().subscribe(_ -> finder.request());
        search.addEventFilter(KeyEvent.KEY_PRESSED, press -> {
            if (press.getCode() == KeyCode.UP || press.getCode() == KeyCode.DOWN) {
                int row = rows.getSelectionModel().getSelectedIndex() + (press.getCode() == KeyCode.UP ? -1 : 1);
                rows.getSelectionModel().select(Math.max(0, row));
                rows.scrollTo(Math.max(0, row - 1));
                press.consume();
            }
        });

        var sheet =
                new Sheet(title, 620, Ui.text(explanation, Ui.MUTED), search, Ui.styled(new StackPane(rows), "framed"));
        Stream.of(others).forEach(sheet::with);
        Button choose = sheet.dismissWith("Cancel").primary(verb, () -> {
            sheet.close();
            then.accept(rows.getSelectionModel().getSelectedItem().decisionId());
        });
        choose.disableProperty()
                .bind(rows.getSelectionModel().selectedItemProperty().isNull());
        return sheet;
    }

    private static List<Decision> candidates(String text, List<Decision> all, List<Decision> losers) {
        Decision first = losers.getFirst();
        Stream<Decision> found = text.isBlank() && losers.size() > 1
                ? losers.stream()
                : DecisionQuery.searching(text).select(all).stream()
                        .filter(other ->
                                losers.size() > 1 || !other.decisionId().equals(first.decisionId()))
                        .sorted(Comparator.comparing(other -> !other.agent().equals(first.agent())));
        return found.limit(SHOWN).toList();
    }
}
