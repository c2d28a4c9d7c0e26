package dev.precedent.ui.run;

import dev.precedent.engine.api.Runs;
import dev.precedent.ui.base.Calls;
import dev.precedent.ui.base.Tone;
import dev.precedent.ui.page.WindowContext;
import dev.precedent.ui.widget.Notice;
import dev.precedent.ui.widget.Sheet;
import dev.precedent.ui.widget.Ui;
import java.util.List;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/// Finds a file to pin to the next task, or takes the path of one that is yet to be made.
final class PinSheet {
    private static final int OFFERED = 6;
    private static final int ROW_HEIGHT = 30;

    private final WindowContext context;
    private final Runs runs;
    private final Consumer<String> pinned;
    private final TextField field = Ui.named(new TextField(), "pin-path", "The file's path");
    private final ObjectProperty<List<String>> offers = new SimpleObjectProperty<>(List.of());
    private final StringProperty failure = new SimpleStringProperty("");
    private final Sheet sheet;
    private Calls.Call search = Calls.Call.NONE;

    PinSheet(WindowContext context, Consumer<String> pinned) {
        this.context = context;
        this.runs = context.session().runs();
        this.pinned = pinned;
        field.setPromptText("Part of a path, or the whole path of a new file");
        VBox found = Ui.each(offers, path -> Ui.link(path, Feather.FILE_TEXT, () -> pin(path)));
        // The sheet must not jump as the list changes.
        var room = new VBox(Ui.named(found, "pin-offers", "Matching files"));
        room.setMinHeight(OFFERED * ROW_HEIGHT);
        sheet = new Sheet(
                "Pin a file",
                560,
                Ui.text("The agents read a pinned file, and change or create it if the task needs that.", Ui.MUTED),
                field,
                room,
                Notice.of(Tone.DANGER, failure));
        sheet.dismissWith("Cancel");
        Button asTyped =
                Ui.button("Pin as a new file", () -> pin(field.getText().strip()));
        sheet.with(asTyped);
        for (Button button : List.of(asTyped, sheet.primary("Pin", this::pinBestMatch))) {
            button.disableProperty().bind(field.textProperty().map(String::isBlank));
        }
        field.textProperty().subscribe(this::look);
    }

    void show(Runnable whenClosed) {
        sheet.onClosed(whenClosed);
        context.dialogs().show(sheet);
    }

    private void look(String text) {
        failure.set("");
        search.cancel();
        search = context.calls().call(() -> runs.filesLike(text, OFFERED), offers::set, failure::set);
    }

    /// It looks again, since the list may be a key behind.
    private void pinBestMatch() {
        String typed = field.getText().strip();
        context.calls()
                .call(
                        () -> runs.filesLike(typed, 1),
                        found -> pin(found.isEmpty() ? typed : found.getFirst()),
                        failure::set);
    }

    private void pin(String path) {
        context.calls()
                .call(
                        () -> runs.pinnable(List.of(path)),
                        paths -> {
                            paths.forEach(pinned);
                            sheet.close();
                        },
                        failure::set);
    }
}
