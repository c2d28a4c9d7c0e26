package dev.precedent.engine.docs;

import dev.precedent.engine.port.Vocabulary;
import dev.precedent.model.AgentId;
import dev.precedent.model.docs.Reading;
import dev.precedent.model.project.ProjectConfig;
import dev.precedent.model.project.Roster;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/// The passages of the docs that the owners of some files must read, chosen by their words alone. A hook has no time to
/// load the embedding model.
public record PassagesByWords(DocSource docSource, Roster roster, ProjectConfig config, Vocabulary vocabulary) {
    /// The passages for some work, within a budget.
    ///
    /// @param had whether the reader has a passage already, by its [#key]
    public List<Reading> read(String task, List<String> files, Predicate<String> had, int tokens) {
        var byPath = new LinkedHashMap<String, Candidate>();
        files.stream()
                .map(file -> roster.owner(file).orElseGet(() -> roster.require(AgentId.ARCHITECTURE)))
                .distinct()
                .flatMap(owner -> RequiredDocs.of(owner, config, docSource).due())
                .filter(candidate -> !candidate.builtIn())
                .forEach(candidate -> byPath.putIfAbsent(candidate.doc().path(), candidate));
        List<Candidate> unread = byPath.values().stream()
                .map(candidate -> new Candidate(
                        candidate
                                .doc()
                                .without(part -> part.exported() != null
                                        || part.text()
                                                .lines()
                                                .allMatch(line -> line.isBlank()
                                                        || had.test(key(
                                                                candidate.doc().path(), line)))),
                        candidate.claim()))
                .filter(candidate -> !candidate.doc().parts().isEmpty())
                .toList();
        return unread.isEmpty()
                ? List.of()
                : new Allotment(unread, Ranker.byWords(task, files, unread, vocabulary), tokens)
                        .spend(Map.of(), Demands.on(files)).stream()
                                .filter(reading -> !reading.passages().isEmpty())
                                .toList();
    }

    /// What to remember of a reading that has been sent.
    public static Stream<String> keys(Reading reading) {
        return reading.passages().stream()
                .flatMap(passage -> passage.text().lines())
                .map(line -> key(reading.receipt().path(), line));
    }

    private static String key(String path, String line) {
        return Integer.toHexString((path + line.strip()).hashCode());
    }
}
