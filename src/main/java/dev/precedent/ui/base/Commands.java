package dev.precedent.ui.base;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javafx.scene.input.KeyEvent;

/// Every command of the window. Adding one here puts it in the palette and the list of shortcuts, and binds its keys.
public final class Commands {
    private final List<Command> all = new ArrayList<>();

    private int general;

    public Command add(Command command) {
        all.add(all.size() - general, command);
        return command;
    }

    /// Adds one that is about the window and not the work, and so is listed after the rest.
    public void addGeneral(Command command) {
        all.add(command);
        general++;
    }

    public List<Command> all() {
        return List.copyOf(all);
    }

    /// The commands whose titles hold every word of the query, available ones first.
    public List<Command> matching(String query) {
        return all.stream()
                .filter(command -> Texts.holdsAll(command.title(), query))
                .sorted(Comparator.comparing(command -> !command.available()))
                .toList();
    }

    /// The command for a key press. Of several that share the keys, it is the one that is available.
    public Optional<Command> boundTo(KeyEvent press) {
        return all.stream()
                .filter(command ->
                        command.shortcut() != null && command.shortcut().match(press))
                .min(Comparator.comparing(command -> !command.available()));
    }
}
