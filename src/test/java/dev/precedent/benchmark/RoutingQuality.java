package dev.precedent.benchmark;

import static dev.precedent.testing.TestSearch.EMBEDDER;
import static java.util.stream.Collectors.toMap;

import dev.precedent.engine.recall.LearningRouter;
import dev.precedent.engine.recall.Router;
import dev.precedent.formats.project.AgentFiles;
import dev.precedent.model.AgentId;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Embedding;
import dev.precedent.model.knowledge.Placement;
import dev.precedent.model.project.AgentDefinition;
import dev.precedent.model.project.Roster;
import dev.precedent.testing.Known;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;

/// How often the router names the domain that a commit landed in, from its subject alone.
final class RoutingQuality {
    private final Roster roster = AgentFiles.builtIn();
    private final List<Row> rows;

    private record Row(String text, AgentId agent, String repository) {}

    RoutingQuality(Path file) throws IOException {
        rows = Figures.jsonLines(file).stream()
                .map(row -> new Row(
                        row.get("text").asText(),
                        expertFor(row.get("domain").asText()),
                        row.get("repo").asText()))
                .toList();
    }

    void print() {
        Figures.heading("Routing (%d commit subjects): accuracy".formatted(rows.size()));
        Map<AgentId, Embedding> descriptions = roster.experts().stream()
                .collect(toMap(AgentDefinition::id, expert -> EMBEDDER.embed(expert.description())));
        Figures.row("nearest description", Figures.share(rows, row -> {
            Embedding meaning = EMBEDDER.embed(row.text());
            return Collections.max(
                            descriptions.keySet(),
                            Comparator.comparingDouble(id -> meaning.cosine(descriptions.get(id))))
                    .equals(row.agent());
        }));
        Router cold = new LearningRouter(Known.index(), () -> roster);
        Figures.row("Precedent, from the agents' files alone", accuracy(_ -> cold));
        var taught = new HashMap<String, Router>();
        Figures.row(
                "Precedent, knowing the other repositories' rows",
                accuracy(row -> taught.computeIfAbsent(row.repository(), this::knowingAllBut)));
    }

    private double accuracy(Function<Row, Router> router) {
        return Figures.share(
                rows, row -> router.apply(row).route(row.text(), List.of()).equals(row.agent()));
    }

    private Router knowingAllBut(String repository) {
        List<Decision> others = rows.stream()
                .filter(row -> !row.repository().equals(repository))
                .map(row ->
                        Known.rule(row.text(), row.text()).with(Known.placed(row.agent(), Placement.RoutedBy.MAKER)))
                .toList();
        return new LearningRouter(Store.of(others).index(EMBEDDER), () -> roster);
    }

    private AgentId expertFor(String domain) {
        return roster.experts().stream()
                .filter(expert -> expert.domain().toLowerCase(Locale.ROOT).startsWith(domain))
                .findFirst()
                .orElseThrow()
                .id();
    }
}
