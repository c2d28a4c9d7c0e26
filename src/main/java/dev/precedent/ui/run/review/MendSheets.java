package dev.precedent.ui.run.review;

import static java.util.stream.Collectors.joining;

import dev.precedent.model.PrecedentException;
import dev.precedent.model.RunId;
import dev.precedent.model.knowledge.Note;
import dev.precedent.model.run.TouchUp;
import dev.precedent.ui.base.Texts;
import dev.precedent.ui.base.Tone;
import dev.precedent.ui.page.WindowContext;
import dev.precedent.ui.run.model.RunActions;
import dev.precedent.ui.widget.Notice;
import dev.precedent.ui.widget.Sheet;
import dev.precedent.ui.widget.Ui;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.SimpleStringProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.kordamp.ikonli.feather.Feather;

/// The two ways to mend a run's change by hand: some lines here, or a whole file in the person's own editor.
record MendSheets(WindowContext context, RunActions actions, RunId run) {
    private static final String EDITOR = "editor.command";

    void lines(Note.Line at) {
        withText(at.path(), seen -> {
            TextArea code = Ui.styled(
                    Ui.named(
                            new TextArea(seen.lines()
                                    .skip(at.number() - 1L)
                                    .limit(at.last() - at.number() + 1L)
                                    .collect(joining("\n"))),
                            "mend",
                            "The lines"),
                    Ui.MONO);
            code.setPrefRowCount(Math.clamp(at.last() - at.number() + 3L, 3, 16));
            code.end();
            Button save = show(
                    "Mend " + Texts.fileName(at.inWords()),
                    () -> TouchUp.Rewrite.of(at, seen, code.getText()),
                    () -> {},
                    code);
            code.addEventFilter(KeyEvent.KEY_PRESSED, press -> {
                if (press.getCode() == KeyCode.ENTER && press.isShortcutDown()) {
                    press.consume();
                    save.fire();
                }
            });
        });
    }

    /// The change may not be in the person's files yet, so the editor gets a copy. It is never left to the system to
    /// choose a program for that, which might run it.
    void inTheEditor(String path) {
        withText(
                path,
                seen -> context.calls().call(() -> copyOf(path, seen), copy -> {
                    TextField command = Ui.styled(
                            Ui.named(
                                    new TextField(context.preferences().text(EDITOR, "code")),
                                    "editor-command",
                                    "Your editor's command"),
                            Ui.MONO);
                    Runnable open = () -> {
                        String typed = command.getText().strip();
                        context.preferences().put(EDITOR, typed);
                        context.calls().run(() -> start(typed, copy));
                    };
                    command.setOnAction(enter -> {
                        enter.consume();
                        open.run();
                    });
                    var _ = show(
                            "Edit " + Texts.fileName(path),
                            () -> new TouchUp.Rewrite(path, seen, read(copy)),
                            () -> Stream.of(copy, copy.resolveSibling(""))
                                    .forEach(left -> left.toFile().delete()),
                            Ui.text("Edit this copy and save it. Then come back here."),
                            Ui.code(copy.toString()),
                            Ui.section(
                                    "Your editor's command",
                                    Ui.row(8, Ui.grow(command), Ui.button("Open", Feather.EXTERNAL_LINK, open))));
                    if (!context.preferences().text(EDITOR, "").isEmpty()) {
                        open.run();
                    }
                }));
    }

    private void withText(String path, Consumer<String> then) {
        context.calls().call(() -> context.session().runs().textAfter(run, path), then);
    }

    private Button show(String title, Supplier<TouchUp.Rewrite> edit, Runnable taken, Node... body) {
        var failure = new SimpleStringProperty("");
        Sheet sheet = new Sheet(
                        title,
                        680,
                        Ui.column(14, body),
                        Ui.text(
                                "The guards and the checks run again, and Review offers your edit as a rule.",
                                Ui.MUTED),
                        Notice.of(Tone.DANGER, failure))
                .dismissWith("Cancel");
        Button save = sheet.primary("Save and check", () -> {
            try {
                TouchUp.Rewrite made = edit.get();
                if (made.text().equals(made.seen())) {
                    failure.set("Nothing has changed yet.");
                    return;
                }
                actions.mend(run, made, sheet::close, taken, failure::set);
            } catch (PrecedentException e) {
                failure.set(e.getMessage());
            }
        });
        context.dialogs().show(sheet);
        return save;
    }

    private static Path copyOf(String path, String text) {
        try {
            return Files.writeString(Files.createTempDirectory("precedent-edit").resolve(Texts.fileName(path)), text);
        } catch (IOException e) {
            throw PrecedentException.unavailable("The copy cannot be written: " + e.getMessage(), e);
        }
    }

    private static String read(Path copy) {
        try {
            return Files.readString(copy).replace("\r\n", "\n").replaceFirst("^\uFEFF", "");
        } catch (IOException e) {
            throw PrecedentException.badInput("%s cannot be read. Save it there, as UTF-8.".formatted(copy));
        }
    }

    private static void start(String command, Path file) {
        List<String> words = new File(command).isFile() ? List.of(command) : List.of(command.split("\\s+", -1));
        try {
            new ProcessBuilder(Stream.concat(words.stream(), Stream.of(file.toString()))
                            .toList())
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
        } catch (IOException e) {
            throw PrecedentException.badInput(
                    "\"%s\" cannot be started. Type the command that opens your editor, such as code or idea."
                            .formatted(command));
        }
    }
}
