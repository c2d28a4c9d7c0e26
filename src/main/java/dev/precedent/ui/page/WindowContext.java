package dev.precedent.ui.page;

import dev.precedent.engine.api.Session;
import dev.precedent.model.knowledge.Subject;
import dev.precedent.model.project.Project;
import dev.precedent.ui.base.Calls;
import dev.precedent.ui.base.Commands;
import dev.precedent.ui.base.Preferences;
import dev.precedent.ui.base.Toasts;
import dev.precedent.ui.state.Curating;
import dev.precedent.ui.state.EditorServer;
import dev.precedent.ui.state.ProjectState;
import dev.precedent.ui.state.VerdictModel;
import dev.precedent.ui.widget.Dialogs;
import javafx.beans.value.ObservableValue;

/// All that a page works with. Every call on `session` blocks, so it goes through `calls`.
public record WindowContext(
        Project project,
        Session session,
        ProjectState state,
        ObservableValue<EditorServer.Status> server,
        Calls calls,
        Toasts toasts,
        Dialogs dialogs,
        Commands commands,
        Navigator navigator,
        Preferences preferences) {

    public VerdictModel verdictOn(Subject subject) {
        return new VerdictModel(session.verdicts(), state, calls, toasts, subject);
    }

    public Curating curating() {
        return new Curating(session.decisions(), calls, toasts);
    }
}
