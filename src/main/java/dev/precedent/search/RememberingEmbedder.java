package dev.precedent.search;

import dev.precedent.engine.port.Embedder;
import dev.precedent.model.knowledge.Embedding;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/// Embeds each text once. It forgets nothing, so it is for work of a bounded size.
public final class RememberingEmbedder implements Embedder {
    private final Embedder embedder;
    private final Map<String, Embedding> known = new ConcurrentHashMap<>();

    public RememberingEmbedder(Embedder embedder) {
        this.embedder = embedder;
    }

    @Override
    public String name() {
        return embedder.name();
    }

    @Override
    public int dimensions() {
        return embedder.dimensions();
    }

    @Override
    public Embedding embed(String text) {
        return known.computeIfAbsent(text, embedder::embed);
    }

    @Override
    public double unreadShare(String text) {
        return embedder.unreadShare(text);
    }
}
