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
import java.util.stream.IntStream;

/// Times an import of JSON Lines into a real database, and the same import again. Its argument is the number of rows.
public final class ImportBenchmark {
    private ImportBenchmark() {}

    public static void main(String[] args) throws IOException {
        int rows = Integer.parseInt(args[0]);
        Path scratch = Files.createTempDirectory("import");
        String row =
                "{\"question\": \"How does service %d report a failed request?\", \"chosen\": \"With problem details, code %<d\"}";
        Path file = Files.write(
                scratch.resolve("rows.jsonl"),
                IntStream.range(0, rows).mapToObj(row::formatted).toList());
        try (Desk desk = Desk.in(scratch, TestMongo.freshName())) {
            ProjectSettings settings =
                    new WorkspaceWiring(scratch.resolve("home"), TestSearch.VOCABULARY).settings(desk.checkout);
            Transfers transfers = DocsWiring.transfers(settings, desk.wiring.intake(), desk.decisions);
            for (String pass : List.of("First import", "Again")) {
                long start = System.nanoTime();
                Transfers.Imported result = transfers.importFrom(List.of(file), Progress.SILENT);
                double seconds = (System.nanoTime() - start) / 1e9;
                System.out.printf(
                        "%s: %d imported, %d unchanged, %.0f rows a second%n",
                        pass, result.imported(), result.unchanged(), rows / seconds);
            }
        }
        FileTrees.delete(scratch);
    }
}
