package dev.precedent.testing;

import dev.precedent.engine.port.Embedder;
import dev.precedent.engine.port.Vocabulary;
import dev.precedent.search.LuceneVocabulary;
import dev.precedent.search.MiniLmEmbedder;
import dev.precedent.search.RememberingEmbedder;
import java.nio.file.Path;

/// The real vocabulary and embedding model, loaded once for all tests.
public final class TestSearch {
    public static final Vocabulary VOCABULARY = new LuceneVocabulary();
    public static final Embedder EMBEDDER =
            new MiniLmEmbedder(Path.of("target", "test-cache").toAbsolutePath());

    /// For whole apps, each of which would embed every agent's examples again. Nothing that is timed may use it.
    public static final Embedder REMEMBERING = new RememberingEmbedder(EMBEDDER);

    private TestSearch() {}
}
