package dev.precedent.ui.base;

import java.time.Duration;
import java.util.Optional;
import java.util.UUID;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;

/// Short messages that come and go, each with at most one action.
public final class Toasts {
    private static final String UNDO = "Undo";
    private static final int MOST_SHOWN = 3;
    private static final Duration BRIEF = Duration.ofSeconds(5);
    private static final Duration LONG = Duration.ofSeconds(15);

    private final ObservableList<Toast> shown = FXCollections.observableArrayList();
    private final ReadOnlyObjectWrapper<@Nullable Toast> undoable = new ReadOnlyObjectWrapper<>();

    /// One message. Each is distinct, even from another with the same words.
    public record Toast(
            UUID id, Tone tone, String text, @Nullable Action action) {}

    /// A toast's button.
    public record Action(String label, Runnable work) {}

    public ObservableList<Toast> shown() {
        return shown;
    }

    public void done(String text) {
        show(Tone.SUCCESS, text, null);
    }

    public void tell(String text) {
        show(Tone.NEUTRAL, text, null);
    }

    public void failed(String text) {
        show(Tone.DANGER, text, null);
    }

    public void offer(Tone tone, String text, String label, Runnable action) {
        show(tone, text, new Action(label, action));
    }

    /// Says what was done and offers to undo it. The offer outlives the toast, for the Undo shortcut.
    public void undoable(String text, Runnable undo) {
        Optional.ofNullable(undoable.get()).ifPresent(this::dismiss);
        undoable.set(show(Tone.SUCCESS, text, new Action(UNDO, undo)));
    }

    /// The same with no message, for a change whose own control shows it. The undoing must say what it did.
    public void undoable(Runnable undo) {
        Optional.ofNullable(undoable.get()).ifPresent(this::dismiss);
        undoable.set(new Toast(UUID.randomUUID(), Tone.SUCCESS, "", new Action(UNDO, undo)));
    }

    public ObservableValue<Boolean> canUndo() {
        return undoable.isNotNull();
    }

    public void undo() {
        Toast last = undoable.get();
        if (last != null) {
            // By now the change may be on another page, and forgotten.
            if (!shown.contains(last) && !last.text().isEmpty()) {
                tell("Undoing this: " + last.text());
            }
            act(last);
        }
    }

    public void act(Toast toast) {
        dismiss(toast);
        if (toast.equals(undoable.get())) {
            undoable.set(null);
        }
        if (toast.action() != null) {
            toast.action().work().run();
        }
    }

    public void dismiss(Toast toast) {
        shown.remove(toast);
    }

    /// Forgets everything, because the actions belong to a project that is closing.
    public void clear() {
        shown.clear();
        undoable.set(null);
    }

    private Toast show(Tone tone, String text, @Nullable Action action) {
        var toast = new Toast(UUID.randomUUID(), tone, text, action);
        shown.removeIf(other -> other.text().equals(text));
        if (shown.size() == MOST_SHOWN) {
            shown.removeFirst();
        }
        shown.add(toast);
        FxThread.after(action == null && tone != Tone.DANGER ? BRIEF : LONG, () -> dismiss(toast));
        return toast;
    }
}
