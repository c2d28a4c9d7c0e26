package dev.precedent.ui.decisions;

import dev.precedent.ui.decisions.model.Selection;
import dev.precedent.ui.page.WindowContext;
import dev.precedent.ui.state.Curating;
import dev.precedent.ui.widget.Keys;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;

/// The selected decision with all that can be done to it, which the Decisions and the Rules page share.
public final class DecisionPanel {
    final Selection selection;
    final Curating curating;
    final DecisionCommands commands;

    private final WindowContext context;
    private final BooleanProperty showing = new SimpleBooleanProperty();

    public DecisionPanel(WindowContext context) {
        this.context = context;
        selection = new Selection(context.state().decisions());
        curating = context.curating();
        commands = new DecisionCommands(context, selection, curating, showing);
    }

    public Selection selection() {
        return selection;
    }

    /// Its commands work only while a page shows it.
    public void showing(boolean now) {
        showing.set(now);
        if (now) {
            commands.readAgents();
        }
    }

    public Node details() {
        return new Details(context, selection, commands, curating);
    }

    /// Adds the keys that both pages have.
    public Keys serve(Keys keys) {
        return keys.on("E", "Edit", commands.firstOf(commands.edit))
                .on("G", "Promote to golden", commands.firstOf(commands.promote))
                .on(KeyCode.DELETE, "Delete, or restore", commands.firstOf(commands.delete, commands.restore))
                .on("C", "Change the scope", commands.firstOf(commands.scope))
                .on("P", "Edit the guard's pattern", commands.firstOf(commands.guard))
                .on("U", "Undo", context.toasts()::undo);
    }
}
