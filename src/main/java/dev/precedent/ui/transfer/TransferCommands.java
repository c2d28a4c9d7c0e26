package dev.precedent.ui.transfer;

import dev.precedent.ui.base.Command;
import dev.precedent.ui.page.WindowContext;
import org.kordamp.ikonli.feather.Feather;

/// The commands that open the sheets for import and export.
public record TransferCommands(Command importing, Command exporting) {
    public static TransferCommands addTo(WindowContext context) {
        return new TransferCommands(
                context.commands()
                        .add(Command.of(
                                        "Import decisions…",
                                        Feather.DOWNLOAD,
                                        () -> context.dialogs().show(ImportSheet.of(context)))
                                .on("Shortcut+I")),
                context.commands()
                        .add(Command.of(
                                        "Export decisions…",
                                        Feather.UPLOAD,
                                        () -> context.dialogs().show(ExportSheet.of(context)))
                                .on("Shortcut+E")));
    }
}
