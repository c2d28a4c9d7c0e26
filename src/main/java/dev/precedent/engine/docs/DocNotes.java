package dev.precedent.engine.docs;

import dev.precedent.model.AgentId;
import java.util.Collection;
import java.util.Map;

/// What is remembered about docs between processes. A doc is known by its [Doc#contentHash].
public interface DocNotes {
    /// The summaries that exist, by content hash. An empty one means that the model had nothing to say.
    Map<String, String> summaries(Collection<String> contentHashes);

    void keepSummary(String contentHash, String summary);

    /// The vectors of passages that are stored under these keys. Old ones may be forgotten.
    Map<String, float[]> vectors(Collection<String> keys);

    void keepVectors(Map<String, float[]> byKey);

    /// The content hash of each doc when this agent last read it, by path.
    Map<String, String> lastRead(AgentId agent);

    void noteRead(AgentId agent, Map<String, String> contentHashesByPath);

    /// The content hash of each rules file or style guide when it was last imported, by path.
    Map<String, String> lastImported();

    void noteImported(String path, String contentHash);
}
