package dev.precedent.search;

import dev.precedent.engine.port.Embedder;
import dev.precedent.model.Memo;
import dev.precedent.model.knowledge.Embedding;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/// The quantised all-MiniLM-L6-v2, which ships inside the application. It reads the first 128 tokens of a text.
public final class MiniLmEmbedder implements Embedder {
    /// Far more than 128 tokens, so that cutting here changes no vector and bounds the tokenizer's work.
    private static final int MOST_CHARACTERS = 4_000;

    /// A run asks for the meaning of its task at every step.
    private static final int MOST_REMEMBERED = 16;

    private final Memo<Embedding> latest = new Memo<>(MOST_REMEMBERED);
    private final Path cache;
    private @Nullable MiniLm model;

    /// Loads nothing yet.
    ///
    /// @param cache the folder under which the tokenizer unpacks its native library
    public MiniLmEmbedder(Path cache) {
        this.cache = cache;
    }

    @Override
    public String name() {
        return MiniLm.NAME;
    }

    @Override
    public int dimensions() {
        return MiniLm.DIMENSIONS;
    }

    @Override
    public Embedding embed(String text) {
        // The round trip replaces half a surrogate pair, which the native tokenizer cannot take.
        byte[] start =
                text.substring(0, Math.min(text.length(), MOST_CHARACTERS)).getBytes(StandardCharsets.UTF_8);
        return latest.of(
                new String(start, StandardCharsets.UTF_8), whole -> new Embedding(name(), model().vector(whole)));
    }

    @Override
    public double unreadShare(String text) {
        return KnownWords.unreadShare(text);
    }

    private synchronized MiniLm model() {
        if (model == null) {
            model = MiniLm.load(cache.resolve("tokenizer"));
        }
        return model;
    }
}
