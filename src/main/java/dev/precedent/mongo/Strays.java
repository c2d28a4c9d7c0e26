package dev.precedent.mongo;

import static com.mongodb.client.model.Filters.and;
import static com.mongodb.client.model.Filters.ne;

import com.mongodb.client.model.Projections;
import com.mongodb.client.model.UpdateOneModel;
import dev.precedent.engine.port.KnowledgeStore;
import dev.precedent.model.ProjectId;
import dev.precedent.model.knowledge.Embedded;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Gatherers;
import java.util.stream.Stream;
import org.bson.BsonDocument;
import org.bson.BsonNull;
import org.bson.BsonValue;
import org.bson.conversions.Bson;

/// Finds the documents in `decisions` that await adoption, and writes what they lack around what they have.
record Strays(Database database, ProjectId project, String embeddingModel) {
    private static final int BATCH = 100;

    List<Embedded> adopt(Function<KnowledgeStore.Stray, Embedded> complete) {
        var keys = new LinkedHashSet<>(database.takeStrays());
        Await.each(
                database.decisions()
                        .find(ne(DecisionDocuments.MODEL, embeddingModel))
                        .projection(Projections.include("_id")),
                document -> keys.add(document.get("_id")));
        return keys.stream()
                .gather(Gatherers.windowFixed(BATCH))
                .flatMap(batch -> adopt(batch, complete).stream())
                .toList();
    }

    private List<Embedded> adopt(List<BsonValue> keys, Function<KnowledgeStore.Stray, Embedded> complete) {
        var adopted = new ArrayList<BsonValue>();
        var updates = new ArrayList<UpdateOneModel<BsonDocument>>();
        for (BsonDocument document : Access.ALONE.among(database.decisions(), "_id", keys)) {
            if (!awaits(document)) {
                continue;
            }
            ForeignDocument.read(document).ifPresent(stray -> {
                if (stray.decision().placement().showsIn(project)) {
                    Embedded whole = complete.apply(stray);
                    BsonDocument fields = DecisionDocuments.write(whole.decision(), whole.embedding());
                    updates.add(new UpdateOneModel<>(unchanged(document), new BsonDocument("$set", fields)));
                    adopted.add(document.get("_id"));
                } else {
                    // Its own project may be open in this process too.
                    database.noteStray(document);
                }
            });
        }
        Access.ALONE.write(database.decisions(), updates);
        return Access.ALONE.among(database.decisions(), "_id", adopted).stream()
                .filter(document -> !awaits(document))
                .flatMap(document -> DecisionDocuments.readEmbedded(document).stream())
                .toList();
    }

    private boolean awaits(BsonDocument document) {
        return DecisionDocuments.awaitsAdoption(document)
                || DecisionDocuments.embedding(document)
                        .filter(embedding -> embedding.model().equals(embeddingModel))
                        .isEmpty();
    }

    /// If its writer or another Precedent gets there first, this write does nothing, and the feed reports theirs.
    private static Bson unchanged(BsonDocument document) {
        return and(Stream.of("_id", "question", "chosen", "reasoning", "golden", "routedToAgent", "project", "version")
                .map(field ->
                        new BsonDocument(field, new BsonDocument("$eq", document.getOrDefault(field, BsonNull.VALUE))))
                .toArray(Bson[]::new));
    }
}
