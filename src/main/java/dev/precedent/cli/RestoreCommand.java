package dev.precedent.cli;

import dev.precedent.cli.page.BackupPages;
import dev.precedent.engine.api.Backups;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "restore",
        description = {
            "Add what a backup has and the database lacks.",
            "Nothing that is there is replaced or removed, and restoring again adds nothing."
        },
        footer = "  precedent restore monday.backup")
final class RestoreCommand implements Callable<Answer> {
    private final Invocation call;

    @Parameters(paramLabel = "FILE", description = "A file made by `precedent backup`.")
    Path file = Path.of("");

    RestoreCommand(Invocation call) {
        this.call = call;
    }

    @Override
    public Answer call() {
        Backups.Restored restored = call.precedent().backups().restore(file, call.progress());
        return Answer.of(restored, page -> BackupPages.restored(page, restored));
    }
}
