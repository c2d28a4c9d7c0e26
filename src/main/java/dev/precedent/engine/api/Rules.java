package dev.precedent.engine.api;

import dev.precedent.model.DecisionId;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Recall;
import dev.precedent.model.knowledge.Scope;
import dev.precedent.model.knowledge.Scored;
import java.util.List;
import java.util.Set;

/// The project's rulebook, which runs, briefs, editors and people all ask. It needs no language model.
public interface Rules {
    /// The files that some work is about: those given, or else those that the task names, or else those that it finds.
    ///
    /// @param given files or folders, from the root or absolute; a file need not exist
    List<String> filesInPlay(String task, List<String> given);

    /// All that bears on some work, best first, each with its reason.
    ///
    /// @param task blank to go by the files alone
    /// @param held the rules that a run is held to, which come first
    Recall rulesFor(String task, List<String> files, Set<DecisionId> held);

    /// The rules for what a person asked about. With neither a task nor a path, that is every rule in force.
    List<Scored<Decision>> about(String task, List<String> given);

    /// Why a decision is or is not among the rules [#about] something.
    Why why(Decision decision, String task, List<String> given);

    /// Why each of some decisions is not among the rules for these files.
    List<Why> whyNot(List<Decision> absent, List<String> given);

    /// Where a correction of a file holds unless a person says otherwise.
    Scope startingScope(String path);

    /// How many of the repository's files a scope admits.
    int countFiles(Scope scope);

    /// A rule's presence or absence, in words for a person.
    record Why(Decision decision, boolean applies, String reason) {}
}
