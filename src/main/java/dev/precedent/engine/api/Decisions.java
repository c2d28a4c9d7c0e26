package dev.precedent.engine.api;

import dev.precedent.model.AgentId;
import dev.precedent.model.DecisionId;
import dev.precedent.model.RunId;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.DecisionStatus;
import dev.precedent.model.knowledge.Guard;
import dev.precedent.model.knowledge.GuardReach;
import dev.precedent.model.knowledge.GuardViolation;
import dev.precedent.model.knowledge.Incident;
import dev.precedent.model.knowledge.Note;
import dev.precedent.model.knowledge.Outcome;
import dev.precedent.model.knowledge.Revision;
import dev.precedent.model.knowledge.Samples;
import dev.precedent.model.knowledge.Scope;
import dev.precedent.model.knowledge.Source;
import dev.precedent.model.knowledge.Statement;
import dev.precedent.model.run.RunSummary;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/// Recording and curating decisions. Every change by a person is kept in the decision's history.
public interface Decisions {
    /// Records a decision, or returns the identical one that is there already. A person's is active at once; an MCP
    /// client's starts as proposed and can only be nominated as golden.
    Decision record(NewDecision decision);

    Decision get(DecisionId id);

    /// The decision that an id, or a unique prefix of one, names.
    DecisionId resolve(String reference);

    /// Newest first, whatever their status unless the filter says.
    List<Decision> list(Filter filter, int offset, int limit);

    Decision edit(DecisionId id, Edit edit);

    /// Retires it. It can be restored.
    Decision delete(DecisionId id);

    /// Brings back one that was deleted, retired, superseded or merged.
    Decision restore(DecisionId id);

    Decision promote(DecisionId id);

    Decision demote(DecisionId id);

    /// Marks `old` as replaced by `successor`, and returns `old`.
    Decision supersede(DecisionId old, DecisionId successor);

    /// Folds `duplicate` and its evidence into `kept`, and returns `kept`.
    Decision merge(DecisionId duplicate, DecisionId kept);

    /// Gives it to another agent. The router learns from that.
    Decision reroute(DecisionId id, AgentId agent);

    /// Shows it in all projects, or in its own alone again.
    Decision widen(DecisionId id, boolean allProjects);

    /// Sets where it holds. With an empty scope, recall decides that.
    Decision scope(DecisionId id, Scope scope);

    /// Sets or removes its guard, which is on trial unless the decision is golden.
    Decision guard(DecisionId id, @Nullable Guard guard);

    /// Where a diff would break a guard, as far as its own lines show. Refuses a pattern that is not valid.
    List<GuardViolation> tryGuard(Guard guard, String diff);

    /// What a guard for this decision would flag among its examples and in the repository. Refuses likewise.
    GuardReach reachOf(DecisionId id, Guard guard);

    /// The guards that fit its examples, from code and from the model if there is one, the likeliest first.
    List<GuardReach> proposeGuards(DecisionId id);

    /// The guard that code would draw for a rule that is not recorded yet.
    ///
    /// @param files those that its examples are from, if that is known
    Optional<GuardReach> guardFor(NewDecision rule, List<String> files);

    /// "That is fine": makes a line that its guard flags a good example, and narrows the guard.
    ///
    /// @param at the line, or line 0 of a file that is flagged as a whole
    /// @param run the run in whose change it is, or null if it is in the developer's files
    Decision allow(DecisionId id, Note.Line at, @Nullable RunId run);

    /// Undoes a change to a decision's standing or placement, given the decision before and after that change.
    /// Refuses if either has changed again since.
    Decision revert(Decision before, Decision after);

    Provenance provenance(DecisionId id);

    /// The verdict that counts for each judged use of these decisions, oldest first.
    List<Outcome> verdictsOnUses(List<DecisionId> decisions);

    /// Each time that one of these rules was broken again, oldest first.
    List<Incident> incidents(List<Decision> rules);

    /// A decision to record.
    ///
    /// @param agent null to let the router choose
    /// @param golden a promotion from a person, a nomination from an MCP client
    record NewDecision(
            Statement statement,
            Source source,
            @Nullable AgentId agent,
            boolean golden,
            @Nullable DecisionId supersedes,
            List<DecisionId> cites,
            Scope scope,
            Samples samples) {
        /// With no scope and no examples.
        public NewDecision(
                Statement statement,
                Source source,
                @Nullable AgentId agent,
                boolean golden,
                @Nullable DecisionId supersedes,
                List<DecisionId> cites) {
            this(statement, source, agent, golden, supersedes, cites, Scope.NONE, Samples.NONE);
        }

        /// A person's rule in one line.
        public static NewDecision rule(String text, boolean golden, Scope scope, Samples samples) {
            return new NewDecision(Statement.rule(text), Source.PERSON, null, golden, null, List.of(), scope, samples);
        }

        public static NewDecision byPerson(Statement statement) {
            return new NewDecision(statement, Source.PERSON, null, false, null, List.of());
        }
    }

    /// New texts for a decision; a null one stays as it is.
    ///
    /// @param seen the statement that the editor started from. If somebody else has since changed a text that this
    ///     edit changes too, the edit is refused as a conflict that quotes theirs, so that neither is lost.
    record Edit(
            @Nullable String question,
            @Nullable String chosen,
            @Nullable String reasoning,
            @Nullable Statement seen) {}

    /// A null component matches every decision.
    record Filter(
            @Nullable AgentId agent,
            @Nullable DecisionStatus status,
            @Nullable Boolean golden) {
        public static final Filter ALL = new Filter(null, null, null);
    }

    /// What lies behind a decision and what came of it. The docs behind it are its origin's receipts.
    ///
    /// @param run the run that made it, or that it corrects
    /// @param usedIn the later runs that cited it, newest first
    /// @param replaces the decisions that it superseded or absorbed
    /// @param history newest first
    /// @param verdicts the one that counts for each judged use, oldest first
    record Provenance(
            Decision decision,
            @Nullable RunSummary run,
            List<Decision> cites,
            List<RunSummary> usedIn,
            List<Decision> replaces,
            List<Revision> history,
            List<Outcome> verdicts) {}
}
