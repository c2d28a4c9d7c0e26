package dev.precedent.ui.shell;

import dev.precedent.ui.base.Command;
import dev.precedent.ui.base.Commands;
import dev.precedent.ui.base.Theme;
import dev.precedent.ui.transfer.BackupSheet;
import dev.precedent.ui.widget.Dialogs;
import java.util.stream.Stream;
import org.kordamp.ikonli.feather.Feather;

/// The commands that need no open project.
final class WindowCommands {
    private WindowCommands() {}

    static Commands of(WindowServices shared, Opener opener) {
        var commands = new Commands();
        Dialogs dialogs = shared.dialogs();
        Stream.of(
                        Command.of("Show all commands", Feather.COMMAND, () -> dialogs.show(Palette.of(commands)))
                                .on(Palette.KEYS),
                        Command.of("Open a project…", Feather.FOLDER, () -> OpenSheet.show(shared, opener))
                                .on("Shortcut+O"),
                        Command.of("Open a fresh demo project", Feather.PLAY_CIRCLE, opener::openDemo),
                        Command.of("Choose a model…", Feather.CPU, shared::showModels),
                        Command.of("Check the services (doctor)…", Feather.SERVER, shared::showServices),
                        Command.of(
                                "Back up everything…",
                                Feather.ARCHIVE,
                                () -> dialogs.show(BackupSheet.of(shared.backups(), shared.calls(), shared.toasts()))),
                        Command.of("Undo", Feather.ROTATE_CCW, shared.toasts()::undo)
                                .on("Shortcut+Z")
                                .unless(shared.toasts().canUndo().map(can -> can ? "" : "There is nothing to undo.")),
                        Command.of("Switch between light and dark", Feather.MOON, shared.theme()::toggle)
                                .on("Shortcut+Shift+L"),
                        Command.of(
                                "Follow the system's theme",
                                Feather.MONITOR,
                                () -> shared.theme().choose(Theme.Choice.SYSTEM)),
                        Command.of(
                                        "Show keyboard shortcuts",
                                        Feather.HELP_CIRCLE,
                                        () -> dialogs.show(Palette.shortcuts(commands)))
                                .on("F1"))
                .forEach(commands::addGeneral);
        return commands;
    }
}
