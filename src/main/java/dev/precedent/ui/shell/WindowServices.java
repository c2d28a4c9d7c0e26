package dev.precedent.ui.shell;

import dev.precedent.engine.api.Backups;
import dev.precedent.ui.base.Calls;
import dev.precedent.ui.base.Preferences;
import dev.precedent.ui.base.Theme;
import dev.precedent.ui.base.Toasts;
import dev.precedent.ui.eval.EvalModel;
import dev.precedent.ui.setup.ModelsSheet;
import dev.precedent.ui.setup.SetupModel;
import dev.precedent.ui.setup.SetupView;
import dev.precedent.ui.widget.Dialogs;
import java.nio.file.Path;
import javafx.stage.Stage;

/// What outlives any one project in the window.
record WindowServices(
        Path home,
        Stage stage,
        Preferences preferences,
        Theme theme,
        Calls calls,
        Toasts toasts,
        Dialogs dialogs,
        SetupModel setup,
        EvalModel eval,
        Backups backups,
        RecentProjects recent) {
    void showServices() {
        dialogs.show(SetupView.sheet(setup));
    }

    void showModels() {
        dialogs.show(ModelsSheet.of(setup));
    }
}
