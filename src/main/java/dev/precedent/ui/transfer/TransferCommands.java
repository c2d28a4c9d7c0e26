package dev.precedent.ui.transfer;

import dev.precedent.ui.base.Command;
import dev.precedent.ui.page.Workbench;
import org.kordamp.ikonli.feather.Feather;

/// The commands that open the sheets for import and export.
public record TransferCommands(Command importing, Command exporting) {
    public static TransferCommands addTo(Workbench bench) {
        return new TransferCommands(
                bench.commands()
                        .add(Command.of(
                                        "Import decisions…",
                                        Feather.DOWNLOAD,
                                        () -> bench.dialogs().show(ImportSheet.of(bench)))
                                .on("Shortcut+I")),
                bench.commands()
                        .add(Command.of(
                                        "Export decisions…",
                                        Feather.UPLOAD,
                                        () -> bench.dialogs().show(ExportSheet.of(bench)))
                                .on("Shortcut+E")));
    }
}
