package dev.precedent.engine.transfer;

import dev.precedent.engine.api.Transfers;
import dev.precedent.model.AgentId;
import dev.precedent.model.DecisionId;
import dev.precedent.model.knowledge.Curation;
import dev.precedent.model.knowledge.Source;
import dev.precedent.model.knowledge.Statement;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// A decision as a file states it.
///
/// @param path the file, for messages
/// @param line where it starts in a file that holds several; otherwise 0
/// @param agent null to let the router choose
public record Incoming(
        String path,
        int line,
        Form form,
        Statement statement,
        Source source,
        @Nullable AgentId agent,
        Curation curation) {
    /// What kind of text it came from, which decides how it is recognised the next time.
    public sealed interface Form {}

    /// A decision record, known by its path. The file is the truth about it.
    ///
    /// @param supersededBy the path of the record that it names as its successor
    /// @param supersedes the paths of the records that it says it replaces
    public record Adr(@Nullable String supersededBy, List<String> supersedes) implements Form {}

    /// A row that somebody wrote, known by its text and its `ref`.
    public record Row() implements Form {}

    /// What Precedent exported, known by its id. The store is the truth about it.
    ///
    /// @param abridged whether the export left some of the reasoning out
    public record Copy(DecisionId id, boolean abridged) implements Form {}

    Incoming routedTo(@Nullable AgentId other) {
        return new Incoming(path, line, form, statement, source, other, curation);
    }

    Incoming from(Source other) {
        return new Incoming(path, line, form, statement, other, agent, curation);
    }

    Transfers.Skipped skipped(String reason) {
        return new Transfers.Skipped(path, line == 0 ? reason : "line %d: %s".formatted(line, reason));
    }
}
