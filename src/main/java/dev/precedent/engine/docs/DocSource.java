package dev.precedent.engine.docs;

import dev.precedent.model.docs.DocState;
import dev.precedent.model.docs.LineRange;
import dev.precedent.model.knowledge.Instruction;
import java.util.List;
import java.util.Optional;

/// The repository's docs and rules files as they are now. Nothing outside the repository is ever read.
public interface DocSource {
    /// What a configured file, folder or glob stands for.
    Listing collect(String entry);

    /// One doc, if it can be read.
    Optional<Doc> open(String path);

    /// Splits a doc that is not in the repository.
    Doc split(String path, String text);

    List<Instruction> instructionsIn(Doc doc);

    /// The doc with nothing to send of these lines, nor of the headings that only they stood under.
    Doc without(Doc doc, List<LineRange> lines);

    /// The rules files that apply to these files, the nearest last.
    List<Rule> rulesFor(List<String> files);

    /// The docs behind a configured entry, and what stood in the way.
    ///
    /// @param named whether the entry names one file, as opposed to a folder or a glob
    record Listing(boolean named, List<Doc> docs, List<Fault> faults) {}

    /// A doc that is missing or unreadable, with a message that says what to do.
    record Fault(String path, DocState.State state, String message) {}

    /// A rules file in scope.
    ///
    /// @param onRequest whether its tool leaves it to the agent to find it relevant
    record Rule(Doc doc, boolean onRequest) {}
}
