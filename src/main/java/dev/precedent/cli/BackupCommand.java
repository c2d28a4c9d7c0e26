package dev.precedent.cli;

import dev.precedent.cli.page.BackupPages;
import dev.precedent.engine.api.Backups;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "backup",
        description = {
            "Write all projects' knowledge and runs to one file.",
            "It holds none of Precedent's secrets, and other processes can go on working."
        },
        footer = {"  precedent backup monday.backup", "  precedent backup nightly.backup --force"})
final class BackupCommand implements Callable<Answer> {
    private final Invocation call;

    @Parameters(paramLabel = "FILE", description = "The file to write.")
    Path file = Path.of("");

    @Option(names = "--force", description = "Replace the file if it exists.")
    boolean force;

    BackupCommand(Invocation call) {
        this.call = call;
    }

    @Override
    public Answer call() {
        Backups.Saved saved = call.precedent().backups().backUp(file, force, call.progress());
        return Answer.of(saved, page -> BackupPages.saved(page, saved));
    }
}
