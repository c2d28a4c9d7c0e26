package dev.precedent.engine.docs;

import static java.util.stream.Collectors.toMap;

import dev.precedent.engine.port.Embedder;
import dev.precedent.model.Cancelled;
import dev.precedent.model.Id;
import dev.precedent.model.Memo;
import dev.precedent.model.Progress;
import dev.precedent.model.knowledge.Embedding;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Gatherers;

/// The embeddings of passages. Making them is the slow part of reading, so each is made once and then stored.
final class PassageVectors {
    /// How many are held in memory, at 1.5 KB each.
    static final int CAPACITY = 20_000;

    private static final int BATCH = 128;

    private final Embedder embedder;
    private final DocNotes notes;
    private final Memo<Embedding> recent = new Memo<>(CAPACITY);

    PassageVectors(Embedder embedder, DocNotes notes) {
        this.embedder = embedder;
        this.notes = notes;
    }

    /// A task is seen once, so it is not stored.
    Embedding ofTask(String task) {
        return recent.of(task, embedder::embed);
    }

    /// The embeddings of those texts that have one already.
    Map<String, Embedding> known(Collection<String> texts) {
        var known = new HashMap<String, Embedding>();
        var wanted = new HashMap<String, String>();
        for (String text : texts) {
            recent.find(text).ifPresentOrElse(found -> known.put(text, found), () -> wanted.put(key(text), text));
        }
        Map<String, float[]> stored = wanted.isEmpty() ? Map.of() : notes.vectors(wanted.keySet());
        wanted.forEach((key, text) -> Optional.ofNullable(stored.get(key))
                .ifPresent(vector -> known.put(text, recent.keep(text, new Embedding(embedder.name(), vector)))));
        return known;
    }

    /// The embeddings of all the texts, making the missing ones on every core.
    Map<String, Embedding> of(Collection<String> texts, Progress progress) {
        Map<String, Embedding> all = known(texts);
        List<String> missing =
                texts.stream().distinct().filter(text -> !all.containsKey(text)).toList();
        int done = 0;
        for (List<String> batch :
                missing.stream().gather(Gatherers.windowFixed(BATCH)).toList()) {
            Cancelled.check();
            Map<String, Embedding> made = batch.parallelStream().collect(toMap(Function.identity(), embedder::embed));
            notes.keepVectors(made.entrySet().stream()
                    .collect(toMap(
                            entry -> key(entry.getKey()),
                            entry -> entry.getValue().vector())));
            made.forEach((text, embedding) -> all.put(text, recent.keep(text, embedding)));
            done += batch.size();
            progress.report("Indexing docs", done, missing.size());
        }
        return all;
    }

    private String key(String text) {
        return Id.derivedValue(embedder.name(), text);
    }
}
