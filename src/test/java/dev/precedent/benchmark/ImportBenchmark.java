package dev.precedent.benchmark;

import dev.precedent.app.DocsWiring;
import dev.precedent.app.WorkspaceWiring;
import dev.precedent.engine.api.ProjectSettings;
import dev.precedent.engine.api.Transfers;
import dev.precedent.engine.knowledge.Desk;
import dev.precedent.model.Progress;
import dev.precedent.services.install.FileTrees;
import dev.precedent.testing.TestMongo;
import dev.precedent.testing.TestSearch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/// Times an import of JSON Lines into a real database, and the same import again. Its argument is the file.
public final class ImportBenchmark {
    private ImportBenchmark() {}

    public static void main(String[] args) throws IOException {
        Path file = Path.of(args[0]);
        Path scratch = Files.createTempDirectory("import");
        TestSearch.EMBEDDER.embed("Load the model.");
        try (Desk desk = Desk.in(scratch, TestMongo.freshName())) {
            ProjectSettings settings =
                    new WorkspaceWiring(scratch.resolve("home"), TestSearch.VOCABULARY).settings(desk.checkout);
            Transfers transfers = DocsWiring.transfers(settings, desk.wiring.intake(), desk.decisions);
            for (String pass : List.of("First import", "Again")) {
                var watch = Stopwatch.start();
                Transfers.Imported result = transfers.importFrom(List.of(file), Progress.SILENT);
                int rows = result.imported() + result.unchanged();

                System.out.printf(
                        "%s: %d imported, %d unchanged, %d rows a second, %d a processor second%n",
                        pass,
                        result.imported(),
                        result.unchanged(),
                        rows * 1_000L / watch.millis(),
                        rows * 1_000L / watch.processorMillis());
            }
        }
        FileTrees.delete(scratch);
    }
}
