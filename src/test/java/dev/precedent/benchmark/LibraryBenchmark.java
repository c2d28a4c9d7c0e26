package dev.precedent.benchmark;

import static java.util.stream.Collectors.joining;

import dev.precedent.app.DocsWiring;
import dev.precedent.app.WorkspaceWiring;
import dev.precedent.engine.agent.Library;
import dev.precedent.engine.docs.DocLibrary;
import dev.precedent.formats.RepositoryFiles;
import dev.precedent.model.AgentId;
import dev.precedent.model.Progress;
import dev.precedent.model.Words;
import dev.precedent.model.docs.Reading;
import dev.precedent.mongo.Database;
import dev.precedent.services.install.FileTrees;
import dev.precedent.testing.TestMongo;
import dev.precedent.testing.TestRepo;
import dev.precedent.testing.TestSearch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/// Measures how often a rule buried in real docs reaches an agent, and how long choosing the passages takes.
///
/// Its argument is a folder of Markdown files. Rules are put after 200 KB of them, and then among all of them. Each
/// task is worded unlike its rule; both are model-written.
public final class LibraryBenchmark {
    private static final AgentId AGENT = new AgentId("theme-system-agent");
    private static final int BUDGET = 300;
    private static final int GUIDE_BYTES = 200_000;

    private record Case(String heading, String rule, String task) {
        String section() {
            return "\n\n## %s\n\n%s\n".formatted(heading, rule);
        }
    }

    private static final List<Case> CASES = List.of(
            new Case(
                    "Motion",
                    "Transitions last 150ms and ease out.",
                    "Animate the dropdown so that it fades in smoothly"),
            new Case(
                    "Money",
                    "Amounts are integer cents, never floating point.",
                    "Add a discount to the price of the basket"),
            new Case(
                    "Dates",
                    "Timestamps are stored in UTC and converted for display.",
                    "Show the order's delivery time in the customer's time zone"),
            new Case("Colour", "Never write hex values; take them from the palette.", "Make the warning banner orange"),
            new Case("Spacing", "Margins and padding are multiples of 8px.", "Leave a wider gap between the cards"),
            new Case("Credentials", "Passwords are hashed with Argon2id.", "Let users sign up and log in"),
            new Case("Images", "Every img has alt text and loads lazily.", "Add a photo of the author to the article"),
            new Case("Typography", "Font sizes are in rem, from the type scale.", "Make the headline text bigger"),
            new Case(
                    "Retries",
                    "Failed HTTP calls back off exponentially, three times at most.",
                    "The request to the weather service sometimes times out"),
            new Case(
                    "Breakpoints",
                    "Media queries use the `up()` mixin, mobile first.",
                    "Stack the columns on small phone screens"),
            new Case("Deleting", "Rows are never removed; set `archived_at`.", "Let an admin erase a customer record"),
            new Case(
                    "Lists",
                    "Collections are paginated by cursor, 50 items a page.",
                    "Add an endpoint that returns all invoices"));

    private LibraryBenchmark() {}

    public static void main(String[] args) throws IOException {
        Path scratch = Files.createTempDirectory("library");
        var repo = TestRepo.in(scratch.resolve("repo"));
        var guide = new StringBuilder();
        List<Path> files = RepositoryFiles.walk(Path.of(args[0])).stream()
                .filter(file -> file.toString().endsWith(".md"))
                .toList();
        for (int at = 0; at < files.size(); at++) {
            String text = Files.readString(files.get(at));
            guide.append(guide.length() < GUIDE_BYTES ? text + "\n\n" : "");
            int rule = at / (files.size() / CASES.size());
            boolean hosts = at % (files.size() / CASES.size()) == 0 && rule < CASES.size();
            repo.write(
                    "docs/%d.md".formatted(at), text + (hosts ? CASES.get(rule).section() : ""));
        }
        repo.write("guide.md", guide + CASES.stream().map(Case::section).collect(joining()))
                .commit("Start");
        TestSearch.EMBEDDER.embed("Load the model.");
        var workspace = new WorkspaceWiring(scratch.resolve("home"), TestSearch.VOCABULARY);
        for (String entry : List.of("guide.md", "docs/")) {
            repo.write("precedent.yaml", "requiredDocs:\n  %s: [%s]\n".formatted(AGENT, entry));
            try (Database database = TestMongo.freshDatabase()) {
                Supplier<DocLibrary> opened = () -> DocsWiring.library(
                        workspace.settings(repo.root()),
                        workspace.checkout(repo.root()),
                        database,
                        TestSearch.VOCABULARY,
                        TestSearch.EMBEDDER,
                        _ -> false,
                        List::of);
                measure(entry + ", never seen", opened.get());
                opened.get().index(Progress.SILENT);
                measure(entry + ", indexed earlier", opened.get());
            }
        }
        FileTrees.delete(scratch);
    }

    private static void measure(String entry, Library library) {
        var millis = new ArrayList<Long>();
        var processor = new ArrayList<Long>();
        int reached = 0;
        int passages = 0;
        for (Case each : CASES) {
            var watch = Stopwatch.start();
            List<Reading> readings = library.read(AGENT, each.task(), List.of(), BUDGET);
            millis.add(watch.millis());
            processor.add(watch.processorMillis());
            reached += readings.stream().anyMatch(reading -> reading.quotes(each.rule())) ? 1 : 0;
            passages += readings.stream()
                    .mapToInt(reading -> reading.passages().size())
                    .sum();
        }
        System.out.printf(
                "%s (%s): rule sent for %d of %d tasks, %.1f passages a task; elapsed %s; processor %s%n",
                entry,
                Words.count(library.paths(AGENT).size(), "doc"),
                reached,
                CASES.size(),
                (double) passages / CASES.size(),
                firstAndMedian(millis),
                firstAndMedian(processor));
    }

    private static String firstAndMedian(List<Long> millis) {
        return "%d ms first, then %d"
                .formatted(
                        millis.getFirst(),
                        millis.stream().skip(1).sorted().toList().get(millis.size() / 2 - 1));
    }
}
