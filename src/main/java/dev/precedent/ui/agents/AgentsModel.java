package dev.precedent.ui.agents;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;

import dev.precedent.model.AgentId;
import dev.precedent.model.DecisionId;
import dev.precedent.model.RunId;
import dev.precedent.model.docs.DocState;
import dev.precedent.model.knowledge.AgentKnowledge;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Judge;
import dev.precedent.model.knowledge.LearnedPattern;
import dev.precedent.model.knowledge.Mark;
import dev.precedent.model.knowledge.Outcome;
import dev.precedent.model.knowledge.Result;
import dev.precedent.model.knowledge.Subject;
import dev.precedent.model.project.AgentDefinition;
import dev.precedent.model.run.RunSummary;
import dev.precedent.ui.base.Refresher;
import dev.precedent.ui.page.WindowContext;
import dev.precedent.ui.state.ProjectState;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;

/// Each agent's figures and docs, kept up to date while the page is on show.
final class AgentsModel {
    private final WindowContext context;
    private final ObjectProperty<List<AgentDefinition>> agents = new SimpleObjectProperty<>(List.of());
    private final ObjectProperty<Map<AgentId, List<DocState>>> docs = new SimpleObjectProperty<>(Map.of());
    private final ObjectProperty<Map<AgentId, Figures>> figures = new SimpleObjectProperty<>(Map.of());
    private final ObjectProperty<Scoreboard> scoreboard = new SimpleObjectProperty<>(Scoreboard.EMPTY);
    private final StringProperty failure = new SimpleStringProperty("");
    private final Refresher<Reading> reader;
    private final Refresher<Map<AgentId, Figures>> counter;
    private final Refresher<Scoreboard> scorer;
    private boolean showing;

    /// What an agent knows, and how the uses of that turned out.
    record Figures(int decisions, int golden, double confidence, Trend trend, List<LearnedPattern> patterns) {
        static final Figures NONE = new Figures(0, 0, 0, Trend.of(List.of(), 1), List.of());
    }

    private record Reading(List<AgentDefinition> agents, Map<AgentId, List<DocState>> docs) {}

    AgentsModel(WindowContext context) {
        this.context = context;
        ProjectState state = context.state();
        reader = new Refresher<>(
                context.calls(),
                () -> this::read,
                read -> {
                    failure.set("");
                    docs.set(read.docs());
                    agents.set(read.agents());
                },
                failure::set);
        counter = new Refresher<>(
                context.calls(),
                () -> {
                    List<Decision> decisions = state.decisions().copy();
                    List<LearnedPattern> patterns = state.patterns().copy();
                    Map<AgentId, List<Mark>> work = Stream.of(AgentId.RESEARCH, AgentId.IMPLEMENT, AgentId.VERIFY)
                            .collect(toMap(stage -> stage, state::work));
                    return () -> count(decisions, patterns, work);
                },
                figures::set,
                failure::set);
        whileShowing(
                counter::request,
                state.decisions().revision(),
                state.patterns().revision(),
                state.outcomes().revision(),
                state.runs().revision());
        scorer = new Refresher<>(context.calls(), this::scoring, scoreboard::set, failure::set);
        whileShowing(
                scorer::request,
                state.runs().revision(),
                state.outcomes().revision(),
                state.decisions().revision());
        whileShowing(reader::request, state.runs().revision());
        whileShowing(this::update, state.connected());
    }

    /// The experts, and then the stages.
    ObservableValue<List<AgentDefinition>> agents() {
        return agents;
    }

    ObservableValue<Figures> figures(AgentId agent) {
        return figures.map(all -> all.getOrDefault(agent, Figures.NONE));
    }

    ObservableValue<List<DocState>> docs(AgentId agent) {
        return docs.map(all -> all.getOrDefault(agent, List.of()));
    }

    ObservableValue<Scoreboard> scoreboard() {
        return scoreboard;
    }

    ObservableValue<String> failure() {
        return failure;
    }

    void showing(boolean now) {
        showing = now;
        update();
    }

    /// Agents and docs are files, of which no change stream tells.
    void update() {
        if (showing) {
            reader.request();
            counter.request();
            scorer.request();
        }
    }

    private void whileShowing(Runnable action, ObservableValue<?>... sources) {
        Stream.of(sources)
                .forEach(source -> source.subscribe((_, _) -> {
                    if (showing) {
                        action.run();
                    }
                }));
    }

    private Supplier<Scoreboard> scoring() {
        ProjectState state = context.state();
        List<RunSummary> runs = state.runs().copy();
        List<Decision> rules = state.decisions().copy();
        var verdicts = new HashMap<RunId, Result>();
        runs.forEach(run -> Outcome.strongest(Stream.of(Judge.GIT, Judge.MCP, Judge.PERSON)
                        .flatMap(judge -> state.verdict(Subject.of(run.runId()), judge).stream()))
                .ifPresent(verdict -> verdicts.put(run.runId(), verdict.result())));
        return () -> Scoreboard.of(runs, verdicts, context.session().decisions().incidents(rules), Instant.now());
    }

    private Reading read() {
        List<AgentDefinition> all = context.session().settings().roster().agents().stream()
                .sorted(Comparator.comparing(agent -> agent.id().isStage()))
                .toList();
        return new Reading(
                all,
                all.stream()
                        .map(AgentDefinition::id)
                        .collect(toMap(id -> id, context.session().agents()::docs)));
    }

    private Map<AgentId, Figures> count(
            List<Decision> decisions, List<LearnedPattern> patterns, Map<AgentId, List<Mark>> work) {
        Map<AgentId, List<LearnedPattern>> learned =
                patterns.stream().collect(groupingBy(LearnedPattern::routedToAgent));
        Map<AgentId, List<Decision>> known = decisions.stream()
                .filter(decision -> !decision.curation().deleted())
                .collect(groupingBy(Decision::agent));
        return Stream.concat(known.keySet().stream(), work.keySet().stream())
                .distinct()
                .map(agent -> new AgentKnowledge(
                        agent,
                        "",
                        known.getOrDefault(agent, List.of()),
                        learned.getOrDefault(agent, List.of()),
                        List.of(),
                        work.getOrDefault(agent, List.of())))
                .collect(toMap(AgentKnowledge::agentId, this::figuresOf));
    }

    private Figures figuresOf(AgentKnowledge share) {
        List<DecisionId> judged = share.decisions().stream()
                .filter(decision -> decision.isRated() && decision.evidence().outcome() != null)
                .map(Decision::decisionId)
                .toList();
        List<Outcome> verdicts =
                judged.isEmpty() ? List.of() : context.session().decisions().verdictsOnUses(judged);
        return new Figures(
                (int) share.decisions().stream().filter(Decision::isCurrent).count(),
                (int) share.decisions().stream()
                        .filter(decision -> decision.isCurrent() && decision.golden())
                        .count(),
                share.averageConfidence(),
                Trend.of(
                        share.agentId().isStage()
                                ? share.work()
                                : verdicts.stream()
                                        .map(verdict -> new Mark(verdict.at(), verdict.result() == Result.SUCCESS))
                                        .toList(),
                        Integer.MAX_VALUE),
                share.patterns().stream()
                        .sorted(Comparator.comparing(LearnedPattern::faded)
                                .thenComparing(LearnedPattern::frequency, Comparator.reverseOrder()))
                        .toList());
    }
}
