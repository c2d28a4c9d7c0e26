package dev.precedent.ui.widget;

import atlantafx.base.theme.Styles;
import dev.precedent.model.Words;
import dev.precedent.model.knowledge.Outcome;
import dev.precedent.model.knowledge.Result;
import dev.precedent.model.knowledge.Subject;
import dev.precedent.ui.state.VerdictModel;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.VBox;

/// Worked and Failed. One click records the verdict; a note and Undo appear after it.
public final class VerdictControl extends VBox {
    private final VerdictModel model;
    private final Composer note = new Composer(this::saveNote);
    private final Map<Result, ToggleButton> choices = new EnumMap<>(Result.class);
    private final Button undo;
    private final Button save;
    private final CheckBox once = new CheckBox("Just this once");
    private final Label steering = Ui.text("", Ui.MUTED, Ui.SMALL);
    private final VBox noteRow;
    private boolean awaitingNote;

    public VerdictControl(VerdictModel model) {
        super(6);
        this.model = model;
        String about = Words.of(model.subject().kind());
        undo = Ui.button("Undo", model::undo, Styles.FLAT);
        Ui.named(note, about + "-note", "Note on this " + about);
        save = Ui.button("Save note", this::saveNote, Styles.ACCENT);
        // The model outlives the control.
        ObservableValue<Optional<Outcome>> outcome = Ui.whileShown(this, model.outcome());
        BooleanBinding unsaved = Bindings.createBooleanBinding(
                () -> !note.getText().strip().equals(savedNote()), note.textProperty(), model.outcome());
        once.setId(about + "-once");
        once.setTooltip(Ui.tooltip("Steer the retry, and keep no rule"));
        once.setMinWidth(USE_PREF_SIZE);
        noteRow = Ui.column(6, note, once, Ui.when(unsaved.or(once.selectedProperty()), save), steering);
        getChildren()
                .addAll(
                        Ui.row(6, choice(Result.SUCCESS, about), choice(Result.FAILURE, about), Ui.spacer(), undo),
                        noteRow);
        getStyleClass().add("verdict");
        outcome.subscribe(this::show);
    }

    private ToggleButton choice(Result result, String about) {
        Look look = Look.of(result);
        var button = new ToggleButton(look.word(), Ui.icon(look.icon()));
        Ui.named(button, about + "-" + look.word().toLowerCase(Locale.ROOT), "This " + about + ": " + look.word());
        button.setOnAction(_ -> {
            // It shows as chosen only once the change stream says so.
            button.setSelected(!button.isSelected());
            give(result);
        });
        choices.put(result, button);
        return Ui.rigid(look.tone().paint(button));
    }

    /// Records the verdict and, if it is Failed, asks for the correction. Giving it again keeps its note.
    public void give(Result result) {
        if (model.outcome().getValue().filter(given -> given.result() == result).isPresent()) {
            note.requestFocus();
            return;
        }
        awaitingNote = result == Result.FAILURE;
        model.give(result, "");
    }

    private void show(Optional<Outcome> outcome) {
        Result result = outcome.map(Outcome::result).orElse(null);
        choices.forEach((choice, button) -> button.setSelected(choice == result));
        Ui.show(undo, result != null);
        Ui.show(noteRow, result != null);
        Ui.show(once, result == Result.FAILURE && model.subject().kind() == Subject.Kind.RUN);
        List<String> steered = outcome.map(Outcome::steering).orElse(List.of());
        steering.setText("Just for the retry: " + String.join(" · ", steered));
        Ui.show(steering, !steered.isEmpty());
        note.setPromptText(result == Result.FAILURE ? "What should it do instead?" : "Add a note");
        // A correction that was saved stands, whatever is typed over it.
        save.setText(result == Result.FAILURE && !savedNote().isEmpty() ? "Add as a further correction" : "Save note");
        if (!note.getText().strip().equals(savedNote())) {
            note.setText(savedNote());
        }
        if (awaitingNote && result == Result.FAILURE) {
            awaitingNote = false;
            note.requestFocus();
        }
    }

    private String savedNote() {
        return model.outcome().getValue().map(Outcome::note).orElse("");
    }

    private void saveNote() {
        if (once.isVisible() && once.isSelected()) {
            model.steer(note.getText());
            once.setSelected(false);
        } else {
            model.outcome().getValue().ifPresent(outcome -> model.give(outcome.result(), note.getText()));
        }
    }
}
