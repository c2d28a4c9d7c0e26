package dev.precedent.ui.widget;

import dev.precedent.model.setup.Bytes;
import dev.precedent.ui.base.Operation;
import dev.precedent.ui.base.Texts;
import dev.precedent.ui.base.Tone;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.VBox;

/// An [Operation]'s progress with Cancel, or its failure with Try again. It takes no room while there is neither.
public final class OperationView extends VBox {
    /// Totals this large are bytes.
    private static final long BYTES_FROM = 2_000_000;

    public OperationView(Operation operation) {
        Label step = Ui.grow(Ui.text(""));
        Label amount = Ui.label("", Ui.MUTED, Ui.SMALL);
        ProgressBar bar = Ui.grow(new ProgressBar(0));
        bar.setAccessibleText("Progress");
        Node running = Ui.column(6, Ui.row(8, step, amount), Ui.row(12, bar, Ui.button("Cancel", operation::cancel)));
        Ui.whileShown(this, operation.state()).subscribe(state -> {
            Ui.show(this, !(state instanceof Operation.State.Idle));
            switch (state) {
                case Operation.State.Idle _ -> getChildren().clear();
                case Operation.State.Running(String words, long done, long total) -> {
                    step.setText(words);
                    amount.setText(amount(done, total));
                    bar.setProgress(total == 0 ? ProgressBar.INDETERMINATE_PROGRESS : (double) done / total);
                    // Only a layout ends the indeterminate animation, and the bar may be gone before the next one.
                    bar.layout();
                    if (!getChildren().contains(running)) {
                        getChildren().setAll(running);
                    }
                }
                case Operation.State.Stopped(String reason, boolean cancelled) ->
                    getChildren()
                            .setAll(new Notice(
                                    cancelled ? Tone.NEUTRAL : Tone.DANGER,
                                    reason,
                                    Ui.button("Try again", operation::retry)));
            }
        });
    }

    private static String amount(long done, long total) {
        if (total >= BYTES_FROM) {
            return Bytes.describe(done) + " of " + Bytes.describe(total);
        }
        return total == 0 ? "" : Texts.percent((double) done / total);
    }
}
