package dev.precedent.benchmark;

import static java.util.stream.Collectors.toMap;

import dev.precedent.engine.transfer.DecisionFiles;
import dev.precedent.engine.transfer.Incoming;
import dev.precedent.formats.docs.RepositoryDocs;
import dev.precedent.formats.transfer.LocalDecisionFiles;
import dev.precedent.model.Progress;
import dev.precedent.model.Words;
import dev.precedent.model.knowledge.DecisionStatus;
import dev.precedent.services.install.FileTrees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/// Scores the reading of decision records and rules files against public corpora.
///
/// Its argument is a data folder with `adr/expected.tsv` and `rules/index.tsv`. Given any other folder, it lists what
/// an import would make of it.
public final class FormatsBenchmark {
    private static final Map<String, DecisionStatus> EXPECTED = Map.of(
            "none", DecisionStatus.ACTIVE,
            "accepted", DecisionStatus.ACTIVE,
            "proposed", DecisionStatus.PROPOSED,
            "superseded", DecisionStatus.SUPERSEDED,
            "rejected", DecisionStatus.RETIRED,
            "deprecated", DecisionStatus.RETIRED);

    private FormatsBenchmark() {}

    public static void main(String[] args) throws IOException {
        Path data = Path.of(args[0]);
        if (Files.exists(data.resolve("adr/expected.tsv"))) {
            scoreRecords(data.resolve("adr"));
            scoreRules(data.resolve("rules"));
        } else {
            list(data);
        }
    }

    private static void scoreRecords(Path folder) throws IOException {
        Map<String, Incoming> found =
                read(folder).decisions().stream().collect(toMap(Incoming::path, Function.identity()));
        var right = new TreeMap<String, List<Boolean>>();
        for (String[] row : rows(folder.resolve("expected.tsv"))) {
            Incoming record = found.get(row[0]);
            boolean isRecord = Boolean.parseBoolean(row[3]);
            boolean agrees = record == null
                    ? !isRecord
                    : isRecord
                            && record.statement().question().equals(row[1])
                            && record.curation().declaredStatus() == EXPECTED.get(row[2]);
            String kind = !isRecord
                    ? "Templates and indexes skipped"
                    : row[5].startsWith("ambiguous") ? "Ambiguous records" : "Unambiguous records";
            right.computeIfAbsent(kind, _ -> new ArrayList<>()).add(agrees);
            if (!agrees) {
                System.out.println("Wrong: " + row[0] + " " + (record == null ? "skipped" : describe(record)));
            }
        }
        right.forEach(FormatsBenchmark::print);
    }

    /// Each file is tried with a path that it must apply to and, if it has a scope, one that it must not.
    private static void scoreRules(Path folder) throws IOException {
        Path copy = Files.createTempDirectory("rules");
        List<String> names =
                rows(folder.resolve("index.tsv")).stream().map(row -> row[0]).toList();
        for (String name : names) {
            Path file = copy.resolve(name.replaceFirst("\\.txt$", ""));
            Files.createDirectories(file.resolveSibling(""));
            Files.copy(folder.resolve(name), file);
        }
        var right = new ArrayList<Boolean>();
        for (String name : names) {
            String[] parts = name.replaceFirst("\\.txt$", "").split("/", 2);
            boolean agrees = hasItsScope(copy.resolve(parts[0]), parts[1]);
            right.add(agrees);
            if (!agrees) {
                System.out.println("Wrong: " + name);
            }
        }
        print("Rules files with the right scope", right);
        FileTrees.delete(copy);
    }

    /// Reads the scope in a plainer way than the product does, which is enough for this corpus.
    private static boolean hasItsScope(Path root, String path) throws IOException {
        String text = Files.readString(root.resolve(path)).strip();
        String folder = path.replaceFirst("(\\.cursor/.*|\\.github/.*|[^/]*)$", "");
        List<String> inside = Pattern.compile("(?m)^(?:globs|applyTo): *'?([^'\\s]+)")
                .matcher(text)
                .results()
                .flatMap(globs -> Stream.of(globs.group(1).split(",", -1)))
                .map(glob -> folder + glob.replace("**", "deep").replace("*", "Some"))
                .toList();
        String expected = text.matches("@\\S+") ? folder + text.substring(1) : path;
        var docSource = new RepositoryDocs(root, List::of);
        Predicate<String> applies = file -> docSource.rulesFor(List.of(file)).stream()
                .anyMatch(rule -> rule.doc().path().equals(expected)
                        && !rule.doc().parts().isEmpty());
        return inside.stream().allMatch(applies)
                && applies.test(folder + "other/file.xyz") == inside.isEmpty()
                && (folder.isEmpty()
                        || !applies.test("elsewhere/" + (inside.isEmpty() ? "file.xyz" : inside.getFirst())));
    }

    private static void list(Path folder) {
        DecisionFiles.Contents contents = read(folder);
        contents.decisions()
                .forEach(record -> System.out.println(Words.shorten(record.path(), 30) + " " + describe(record)));
        contents.skipped().forEach(skipped -> System.out.println(skipped.path() + " skipped: " + skipped.reason()));
    }

    private static String describe(Incoming record) {
        String successor = record.form() instanceof Incoming.Adr adr && adr.supersededBy() != null
                ? " by " + adr.supersededBy()
                : "";
        return "[%s%s] %s: %s"
                .formatted(
                        Words.of(record.curation().declaredStatus()),
                        successor,
                        Words.shorten(record.statement().question(), 40),
                        Words.shorten(record.statement().chosen(), 90));
    }

    private static DecisionFiles.Contents read(Path folder) {
        return new LocalDecisionFiles(folder).read(List.of(folder), Progress.SILENT);
    }

    private static List<String[]> rows(Path table) throws IOException {
        return Files.readAllLines(table).stream()
                .skip(1)
                .map(line -> line.split("\t", -1))
                .toList();
    }

    private static void print(String what, List<Boolean> right) {
        System.out.printf("%-34s %d of %d%n", what, Collections.frequency(right, true), right.size());
    }
}
