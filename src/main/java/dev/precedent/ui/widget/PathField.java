package dev.precedent.ui.widget;

import dev.precedent.model.PrecedentException;
import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import javafx.beans.property.StringProperty;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;

/// A path that can be typed or browsed for.
public final class PathField extends HBox {
    private final TextField field = new TextField();

    /// What the Browse button asks the system for.
    public enum Kind {
        FOLDER,
        FILE,
        NEW_FILE
    }

    public PathField(String id, String name, Kind kind) {
        super(8);
        Ui.named(field, id, name).setPromptText(name);
        getChildren().addAll(Ui.grow(field), Ui.button("Browse…", () -> browse(kind)));
    }

    public StringProperty text() {
        return field.textProperty();
    }

    /// The path as people type and paste them: maybe in quotes, maybe from `~`.
    public static Path parse(String typed) {
        String text = typed.strip().replaceAll("^([\"'])(.*)\\1$", "$2");
        try {
            return text.matches("~([/\\\\].*)?")
                    ? Path.of(System.getProperty("user.home"), text.substring(1))
                    : Path.of(text);
        } catch (InvalidPathException e) {
            throw PrecedentException.badInput("\"%s\" is not a path: %s.".formatted(text, e.getReason()));
        }
    }

    public void browse(Kind kind) {
        var owner = getScene().getWindow();
        File chosen = switch (kind) {
            case FOLDER -> new DirectoryChooser().showDialog(owner);
            case FILE -> new FileChooser().showOpenDialog(owner);
            case NEW_FILE -> new FileChooser().showSaveDialog(owner);
        };
        if (chosen != null) {
            field.setText(chosen.getPath());
        }
    }
}
