package dev.precedent.ui.shell;

import atlantafx.base.theme.Styles;
import dev.precedent.ui.setup.SetupModel;
import dev.precedent.ui.setup.SetupView;
import dev.precedent.ui.widget.Ui;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/// What the window shows before a project is open.
final class StartViews {
    private StartViews() {}

    static Node opening(String name, Node... progress) {
        return screen("Opening " + name, "Everything stays on this machine.", progress);
    }

    static Node setup(SetupModel model, Runnable proceed) {
        return screen(
                "Set up Precedent",
                "It keeps its memory in MongoDB and thinks with a local model. What is missing is installed in your own"
                        + " cache folder, once. After that, nothing leaves this machine.",
                new SetupView(model, proceed, Ui.button("Continue without a model", proceed)));
    }

    /// `reason` says why no project was opened.
    static Node welcome(WindowServices shared, Opener opener, String reason) {
        Button demo = Ui.button("Try the demo", Feather.PLAY, opener::openDemo, Styles.ACCENT);
        Button open = Ui.button("Open a project…", Feather.FOLDER, () -> OpenSheet.show(shared, opener));
        return screen(
                "Welcome to Precedent",
                "Coding agents that run on your machine. Correct them once, and they do not make that mistake again.",
                Ui.row(8, demo, open),
                OpenSheet.recent(shared, opener, shared.toasts()::failed),
                Ui.text(reason, Ui.MUTED, Ui.SMALL));
    }

    static Node logo() {
        return Ui.styled(new StackPane(Ui.icon(Feather.BOOKMARK)), "logo");
    }

    private static Node screen(String heading, String lead, Node... content) {
        VBox column = Ui.styled(
                Ui.column(18, logo(), Ui.column(6, Ui.text(heading, Ui.TITLE), Ui.text(lead, Ui.MUTED))), "start");
        column.getChildren().addAll(content);
        column.setMaxSize(600, Region.USE_PREF_SIZE);
        ScrollPane scroll = Ui.scroll(new StackPane(column));
        scroll.setFitToHeight(true);
        return scroll;
    }
}
