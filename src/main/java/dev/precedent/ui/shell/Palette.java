package dev.precedent.ui.shell;

import dev.precedent.ui.base.Command;
import dev.precedent.ui.base.Commands;
import dev.precedent.ui.widget.EmptyState;
import dev.precedent.ui.widget.Keys;
import dev.precedent.ui.widget.Rows;
import dev.precedent.ui.widget.Sheet;
import dev.precedent.ui.widget.Ui;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.control.Label;
import javafx.scene.control.MultipleSelectionModel;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/// Every command by name, and the list of their keys.
final class Palette {
    static final String KEYS = "Shortcut+K";

    private Palette() {}

    static Sheet of(Commands commands) {
        TextField query = Ui.named(Ui.grow(new TextField()), "palette-query", "Search the commands");
        query.setPromptText("Type a command");
        Rows<Command> rows = Ui.named(new Rows<>(Palette::row, Command::title), "palette-commands", "Commands");
        rows.setPlaceholder(new EmptyState(Feather.SEARCH, "No such command", "Try fewer words."));
        rows.setPrefHeight(372);
        rows.setFocusTraversable(false);
        var sheet = new Sheet(600, Ui.column(6, Ui.styled(Ui.row(4, Ui.icon(Feather.SEARCH), query), "query"), rows));
        Ui.styled(sheet, "palette").setAccessibleText("Command palette");
        Consumer<Command> choose = command -> {
            if (command.available()) {
                sheet.close();
                command.run();
            }
        };
        rows.onChosen(choose);
        MultipleSelectionModel<Command> selection = rows.getSelectionModel();
        query.textProperty().subscribe(text -> {
            rows.getItems().setAll(commands.matching(text));
            selection.selectFirst();
        });
        query.addEventFilter(KeyEvent.KEY_PRESSED, press -> {
            switch (press.getCode()) {
                case DOWN -> selection.selectNext();
                case UP -> selection.selectPrevious();
                case ENTER -> Optional.ofNullable(selection.getSelectedItem()).ifPresent(choose);
                default -> {
                    return;
                }
            }
            rows.scrollTo(Math.max(0, selection.getSelectedIndex() - 5));
            press.consume();
        });
        return sheet;
    }

    static Sheet shortcuts(Commands commands) {
        VBox list = Ui.column(8);
        commands.all().stream()
                .filter(command -> command.shortcut() != null)
                .forEach(command -> list.getChildren()
                        .add(Ui.row(10, Ui.icon(command.icon()), Ui.grow(Ui.line(command.title())), keys(command))));
        return new Sheet("Keyboard shortcuts", 520, list);
    }

    private static Region row(Command command) {
        HBox row = Ui.row(10, Ui.icon(command.icon()), Ui.label(command.title()));
        if (!command.available()) {
            row.getStyleClass().add("unavailable");
        }
        row.getChildren().addAll(Ui.grow(Ui.line(command.obstacle().getValue(), Ui.MUTED, Ui.SMALL)), keys(command));
        return row;
    }

    private static Label keys(Command command) {
        Label keys = Keys.cap(command.keys());
        keys.setVisible(command.shortcut() != null);
        return keys;
    }
}
