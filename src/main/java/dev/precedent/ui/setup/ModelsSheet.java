package dev.precedent.ui.setup;

import dev.precedent.model.setup.Bytes;
import dev.precedent.model.setup.ModelChoice;
import dev.precedent.ui.base.Texts;
import dev.precedent.ui.base.Tone;
import dev.precedent.ui.widget.Badge;
import dev.precedent.ui.widget.Look;
import dev.precedent.ui.widget.OperationView;
import dev.precedent.ui.widget.PathField;
import dev.precedent.ui.widget.Sheet;
import dev.precedent.ui.widget.Ui;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/// The installed and recommended models, and ways to add another.
public final class ModelsSheet {
    private ModelsSheet() {}

    public static Sheet of(SetupModel model) {
        VBox list = Ui.column(6);
        Ui.whileShown(list, model.models())
                .subscribe(models -> list.getChildren()
                        .setAll(models.stream()
                                .map(choice -> row(model, choice))
                                .toList()));
        TextField name = Ui.named(Ui.grow(new TextField()), "model-name", "Name of a model to download");
        name.setPromptText("A name from Ollama's library or Hugging Face");
        Button download = Ui.button("Download", () -> model.pull(name.getText().strip()));
        download.disableProperty().bind(name.textProperty().map(String::isBlank));
        name.setOnAction(_ -> download.fire());
        var file = new PathField("model-file", "A GGUF file, or a folder of weights", PathField.Kind.FILE);
        Button importing =
                Ui.button("Import", () -> model.importFrom(file.text().get()));
        importing.disableProperty().bind(file.text().map(String::isBlank));
        VBox choices = Ui.column(
                14, list, Ui.section("Another model", Ui.row(8, name, download), Ui.row(8, Ui.grow(file), importing)));
        choices.disableProperty().bind(model.download().running());
        model.listModels();
        return new Sheet("Choose a model", 620, new OperationView(model.download()), choices);
    }

    private static Node row(SetupModel model, ModelChoice choice) {
        Node action;
        if (choice.selected()) {
            action = new Badge(new Look(Feather.CHECK, "In use", Tone.SUCCESS));
        } else {
            action = choice.installed()
                    ? Ui.button("Use", () -> model.select(choice.name()))
                    : Ui.button("Download", Feather.DOWNLOAD, () -> model.pull(choice.name()));
            action.setAccessibleText((choice.installed() ? "Use " : "Download ") + choice.name());
        }
        String about = Texts.joined(Bytes.describe(choice.bytes()), choice.note());
        VBox words = Ui.grow(Ui.column(2, Ui.text(choice.name(), Ui.STRONG), Ui.text(about, Ui.MUTED, Ui.SMALL)));
        return Ui.styled(Ui.row(12, words, action), Ui.CARD);
    }
}
