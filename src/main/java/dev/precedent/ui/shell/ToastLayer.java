package dev.precedent.ui.shell;

import dev.precedent.ui.base.Toasts;
import dev.precedent.ui.widget.Notice;
import dev.precedent.ui.widget.Ui;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/// The toasts, above the status bar. Clicks beside them pass through.
final class ToastLayer extends VBox {
    ToastLayer(Toasts toasts) {
        super(8);
        getStyleClass().add("toasts");
        setPickOnBounds(false);
        toasts.shown()
                .subscribe(() -> getChildren()
                        .setAll(toasts.shown().stream()
                                .map(toast -> draw(toasts, toast))
                                .toList()));
    }

    private static Node draw(Toasts toasts, Toasts.Toast toast) {
        var notice = new Notice(toast.tone(), toast.text());
        if (toast.action() != null) {
            notice.getChildren().add(Ui.button(toast.action().label(), () -> toasts.act(toast), "action"));
        }
        notice.getChildren().add(Ui.iconButton(Feather.X, "Dismiss", () -> toasts.dismiss(toast)));
        return Ui.styled(notice, "toast");
    }
}
