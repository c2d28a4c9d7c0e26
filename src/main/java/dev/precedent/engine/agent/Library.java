package dev.precedent.engine.agent;

import dev.precedent.model.AgentId;
import dev.precedent.model.chat.Prompt;
import dev.precedent.model.chat.Reply;
import dev.precedent.model.docs.Reading;
import dev.precedent.model.docs.Receipt;
import java.util.List;
import java.util.Optional;

/// The docs that agents must read: their own file's, `precedent.yaml`'s and the rules files that apply.
public interface Library {
    /// Fails as bad input, with the path and the nearest existing name, if any configured doc is missing or unreadable.
    void verify();

    /// The paths of an agent's required docs, with folders and globs spelled out.
    List<String> paths(AgentId agent);

    /// What the agent is to be sent of each of its docs, and of the rules files that apply to the files in play. It
    /// makes no model call: a summary that is not ready is left out.
    ///
    /// @param tokenBudget what all the summaries and passages may cost together
    List<Reading> read(AgentId agent, String task, List<String> files, int tokenBudget);

    /// The request for the summary of an excerpted doc, if it has none yet.
    Optional<Prompt> summaryRequest(Receipt excerpted);

    /// Keeps the model's reply to that request for as long as the doc's content stays the same.
    void keepSummary(Receipt excerpted, Reply reply);
}
