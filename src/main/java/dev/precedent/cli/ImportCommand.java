package dev.precedent.cli;

import dev.precedent.cli.page.SetupPages;
import dev.precedent.engine.api.Transfers;
import dev.precedent.engine.shape.ImportShape;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "import",
        description = {
            "Import rules files, style guides, decision records (ADRs) or JSON Lines.",
            "A bad file or row is skipped with its reason, and importing again adds nothing."
        },
        footer = {
            "  precedent import AGENTS.md .cursor/rules",
            "  precedent import docs/adr",
            "  precedent import decisions.jsonl"
        })
final class ImportCommand implements Callable<Answer> {
    private final Invocation call;

    @Parameters(arity = "1..*", paramLabel = "PATH", description = "Files, or folders of them.")
    List<Path> paths = List.of();

    ImportCommand(Invocation call) {
        this.call = call;
    }

    @Override
    public Answer call() {
        Transfers.Imported result = call.session().transfers().importFrom(paths, call.progress());
        return Answer.of(ImportShape.of(result), page -> SetupPages.imported(page, result));
    }
}
