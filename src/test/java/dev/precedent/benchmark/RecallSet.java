package dev.precedent.benchmark;

import com.fasterxml.jackson.databind.JsonNode;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.testing.Known;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/// Texts, and queries for which people have said which texts are relevant. Each text is held as an import would hold
/// it: its title as the question and its body as the choice.
record RecallSet(String name, List<String> texts, Store store, List<Labelled> queries) {
    /// A query with the places of its relevant texts.
    record Labelled(String text, List<Integer> relevant) {}

    static List<RecallSet> read(Path folder) throws IOException {
        List<JsonNode> corpus = Figures.jsonLines(folder.resolve("corpus.jsonl"));
        List<JsonNode> queries = Figures.jsonLines(folder.resolve("queries.jsonl"));
        return corpus.stream()
                .map(row -> row.get("set").asText())
                .distinct()
                .map(name -> of(name, rowsOf(name, corpus), rowsOf(name, queries)))
                .toList();
    }

    List<String> queryTexts() {
        return queries.stream().map(Labelled::text).toList();
    }

    private static RecallSet of(String name, List<JsonNode> corpus, List<JsonNode> queries) {
        List<String> ids = corpus.stream().map(row -> row.get("id").asText()).toList();
        List<String> texts =
                corpus.stream().map(row -> row.get("text").asText()).toList();
        return new RecallSet(
                name,
                texts,
                Store.of(texts.stream().map(RecallSet::decision).toList()),
                queries.stream()
                        .map(row -> new Labelled(
                                row.get("text").asText(),
                                row.get("relevant")
                                        .valueStream()
                                        .map(id -> ids.indexOf(id.asText()))
                                        .toList()))
                        .toList());
    }

    /// A decision needs a choice, so a text with no body repeats its title.
    private static Decision decision(String text) {
        String[] parts = text.strip().split("\n", 2);
        return Known.rule(parts[0], parts[parts.length - 1]);
    }

    private static List<JsonNode> rowsOf(String set, List<JsonNode> rows) {
        return rows.stream().filter(row -> row.get("set").asText().equals(set)).toList();
    }
}
