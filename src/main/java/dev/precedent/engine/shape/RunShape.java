package dev.precedent.engine.shape;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.precedent.model.AgentId;
import dev.precedent.model.DecisionId;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.GuardViolation;
import dev.precedent.model.knowledge.Statement;
import dev.precedent.model.run.AgentStatus;
import dev.precedent.model.run.AgentTrace;
import dev.precedent.model.run.CheckResult;
import dev.precedent.model.run.ImplementerKind;
import dev.precedent.model.run.Match;
import dev.precedent.model.run.Run;
import dev.precedent.model.run.RunEvent;
import dev.precedent.model.run.Trace;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// A whole run.
///
/// @param rules the precedents that Implement was given, and those that its prompt had no room for
/// @param left what Implement did not get done
/// @param answer the reply to a task that needed no edit
/// @param decisions those that it made or followed, each with what it cited in this run
/// @param checks those of the last attempt
/// @param agents in spawn order, without the orchestrator
public record RunShape(
        @JsonUnwrapped RunSummaryShape summary,
        @Nullable String model,
        ImplementerKind implementer,
        List<Rule> rules,
        List<String> left,
        String diff,
        @Nullable String answer,
        List<String> warnings,
        List<DecisionShape> decisions,
        List<Check> checks,
        List<BrokenGuard> brokenGuards,
        List<Agent> agents,
        TokenCounts tokens,
        Timings timings) {

    /// A precedent that applies to the run.
    ///
    /// @param sent whether it fitted the prompt
    public record Rule(DecisionId decisionId, String reason, boolean sent) {}

    /// One execution of a check.
    public record Check(
            String command, int exitCode, boolean timedOut, boolean failedBefore, long durationMs, String output) {
        static Check of(RunEvent.Checked checked) {
            CheckResult result = checked.result();
            return new Check(
                    result.command(),
                    result.exitCode(),
                    result.timedOut(),
                    checked.failedBefore(),
                    result.millis(),
                    result.output());
        }
    }

    /// Where the change breaks a guard.
    ///
    /// @param line 0 when a required pattern is missing from the whole file
    /// @param binding false if the guard was on trial, and only warned
    public record BrokenGuard(DecisionId decisionId, String rule, String path, int line, String text, boolean binding) {
        static BrokenGuard of(RunEvent.GuardBroken broken) {
            GuardViolation where = broken.violation();
            return new BrokenGuard(
                    broken.decisionId(), broken.rule(), where.path(), where.line(), where.text(), broken.binds());
        }
    }

    /// One agent's part in the run.
    ///
    /// @param decisionId the decision that it made or followed
    /// @param report what it said of its work, if that was no decision
    public record Agent(
            AgentId agentId,
            AgentStatus status,
            int knowledgeCount,
            List<ReceiptShape> docsRead,
            List<Recalled> matches,
            @Nullable DecisionId decisionId,
            @Nullable String report) {
        static Agent of(AgentTrace agent) {
            return new Agent(
                    agent.agentId(),
                    agent.status(),
                    agent.knowledgeCount(),
                    agent.readings().stream()
                            .map(reading -> ReceiptShape.of(reading.receipt()))
                            .toList(),
                    agent.matches().stream().map(Recalled::of).toList(),
                    agent.last(RunEvent.Decided.class)
                            .map(RunEvent.Decided::decisionId)
                            .orElse(null),
                    agent.report().map(Statement::chosen).orElse(null));
        }
    }

    /// A precedent or pattern that recall offered to an agent.
    public record Recalled(Match.Kind kind, String id, String text, double score) {
        static Recalled of(Match match) {
            return new Recalled(match.kind(), match.id(), match.text(), match.score());
        }
    }

    /// As the model server counted them, over all agents.
    public record TokenCounts(int prompt, int output) {}

    /// Where the time went.
    public record Timings(long totalMs, long modelMs, long checksMs) {}

    public static RunShape of(Run run) {
        Trace trace = run.trace();
        List<RunEvent.Decided> decided = trace.decisions();
        return new RunShape(
                RunSummaryShape.of(run.summary()),
                trace.last(RunEvent.Started.class).map(RunEvent.Started::model).orElse(null),
                trace.last(RunEvent.Profiled.class)
                        .map(profiled -> profiled.profile().implementer())
                        .orElse(requireNonNullElse(run.summary().request().implementer(), ImplementerKind.PLANNED)),
                rules(trace),
                trace.unfinished().map(RunEvent.Exited::left).orElse(List.of()),
                trace.diff(),
                trace.answer().orElse(null),
                trace.warnings(),
                run.decisions().stream()
                        .map(decision -> DecisionShape.citing(decision, citedIn(decided, decision)))
                        .toList(),
                trace.checks().stream().map(Check::of).toList(),
                trace.brokenGuards().stream().map(BrokenGuard::of).toList(),
                trace.agents().stream().map(Agent::of).toList(),
                new TokenCounts(trace.promptTokens(), trace.outputTokens()),
                new Timings(trace.totalMillis(), trace.modelMillis(), trace.checksMillis()));
    }

    private static List<Rule> rules(Trace trace) {
        var rules = new LinkedHashMap<String, Rule>();
        AgentTrace told = trace.of(AgentId.IMPLEMENT);
        told.matches().stream()
                .filter(match -> match.kind() == Match.Kind.FOLLOW)
                .forEach(match ->
                        rules.putIfAbsent(match.id(), new Rule(new DecisionId(match.id()), match.reason(), true)));
        told.withheld()
                .forEach(match ->
                        rules.putIfAbsent(match.id(), new Rule(new DecisionId(match.id()), match.reason(), false)));
        return List.copyOf(rules.values());
    }

    /// A followed precedent stands in for the entry that its agent did not add, so it is among its own citations.
    private static List<DecisionId> citedIn(List<RunEvent.Decided> run, Decision decision) {
        List<RunEvent.Decided> events = run.stream()
                .filter(event -> event.decisionId().equals(decision.decisionId()))
                .toList();
        if (events.isEmpty()) {
            return decision.origin().cites();
        }
        return events.stream()
                .flatMap(event -> Stream.concat(
                        event.followed() ? Stream.of(event.decisionId()) : Stream.empty(), event.cites().stream()))
                .distinct()
                .toList();
    }
}
