package dev.precedent.engine.agent;

import dev.precedent.model.AgentId;
import dev.precedent.model.DecisionId;
import dev.precedent.model.RunId;
import dev.precedent.model.docs.Receipt;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.GuardedRule;
import dev.precedent.model.knowledge.Result;
import dev.precedent.model.knowledge.Statement;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Where a run's decisions become knowledge.
public interface RunKnowledge {
    /// Stores an expert's decision as proposed, routed to that expert, and counts the run as a use of it. An identical
    /// decision that is there already is used, and returned, in its place.
    Decision decide(RunId run, AgentId agent, Statement statement, List<String> files, List<Receipt> receipts);

    /// Counts the run as a use of the rules that a stage was sent.
    void cite(RunId run, AgentId stage, List<DecisionId> rules);

    /// Counts the run as a use of a precedent that the agent only followed. Adds no entry.
    Decision follow(RunId run, AgentId agent, DecisionId precedent);

    /// Closes the run's account: notes which decisions show in its diff, cuts their examples from it, and records the
    /// checks' verdict, if they gave one. Doing it again changes nothing.
    void settle(RunId run, String task, String diff, @Nullable Result checks);

    /// Brings the patterns' snippets up to date after a run's change was applied or undone.
    void applied(RunId run);

    /// What was said against a run and its decisions, and against the runs that it was a retry of.
    Remarks remarksOn(RunId failed);

    /// Every rule in force that has a guard, binding or on trial.
    List<GuardedRule> guarded();

    /// Counts the run as a catch of these rules' guards, once.
    void caught(RunId run, List<DecisionId> rules);

    /// Whether a person has said that the run worked.
    boolean isAccepted(RunId run);

    /// The notes on Failed verdicts, oldest first.
    ///
    /// @param corrections those that became rules
    /// @param steering those that were just for this once
    record Remarks(List<Decision> corrections, List<String> steering) {
        public static final Remarks NONE = new Remarks(List.of(), List.of());
    }
}
