package dev.precedent.engine.agent;

import static java.util.Objects.requireNonNullElse;

import dev.precedent.engine.implement.ModelCalls;
import dev.precedent.model.AgentId;
import dev.precedent.model.DecisionId;
import dev.precedent.model.Words;
import dev.precedent.model.chat.Message;
import dev.precedent.model.docs.Passage;
import dev.precedent.model.docs.Reading;
import dev.precedent.model.docs.Receipt;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Scored;
import dev.precedent.model.knowledge.Statement;
import dev.precedent.model.project.AgentDefinition;
import dev.precedent.model.run.Match;
import dev.precedent.model.run.RunEvent;
import dev.precedent.prompt.Guidance;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// One spawned agent, and the steps that all agents take: load, read, think, decide, complete.
///
/// It holds the invariant. Only an agent can make a decision; an expert cannot until it has read its docs; and no agent
/// can until all that it read has gone to the model word for word.
final class Agent {
    private static final int LONGEST_WITHHELD = 120;

    private final Job job;
    private final AgentDefinition definition;
    private final Library library;
    private final RunKnowledge knowledge;
    private final RecordedCalls model;
    private @Nullable List<Reading> readings;
    private final Set<String> told = new HashSet<>();
    private final Set<DecisionId> toldWithheld = new HashSet<>();

    Agent(Job job, AgentDefinition definition, Library library, RunKnowledge knowledge) {
        this.job = job;
        this.definition = definition;
        this.library = library;
        this.knowledge = knowledge;
        model = new RecordedCalls(job, definition.id());
    }

    AgentId id() {
        return definition.id();
    }

    AgentDefinition definition() {
        return definition;
    }

    /// Whether the project gave it docs. A stage that has some asks the model even where code alone would do.
    boolean hasProjectDocs() {
        return job.hasProjectDocs(id());
    }

    /// Reads its docs for this task, once.
    List<Reading> read(List<String> files, int tokens) {
        if (readings == null) {
            readings = library.read(id(), job.task().inContext(), files, tokens);
            readings.forEach(reading -> record(new RunEvent.DocRead(reading)));
        }
        return readings;
    }

    /// Reads as a stage does: briefly, unless the project gave it docs.
    List<Reading> readAsStage(List<String> files) {
        return read(
                files,
                hasProjectDocs() ? job.budget().expertDocs() : job.budget().stageDocs());
    }

    /// Reads its own docs and the project's docs of an expert, to answer a question in that expert's domain.
    List<Reading> readInPlaceOf(AgentId expert, List<String> files) {
        var byPath = new LinkedHashMap<String, Reading>();
        readAsStage(files).forEach(reading -> byPath.put(reading.receipt().path(), reading));
        for (Reading reading :
                library.read(expert, job.task().inContext(), files, job.budget().expertDocs())) {
            if (!reading.receipt().builtIn()
                    && byPath.putIfAbsent(reading.receipt().path(), reading) == null) {
                record(new RunEvent.DocRead(reading));
            }
        }
        readings = List.copyOf(byPath.values());
        return readings;
    }

    void offered(Guidance guidance) {
        guidance.rules().forEach(rule -> matched(Match.Kind.FOLLOW, rule));
        List<Match> withheld = guidance.withheld().stream()
                .filter(rule -> id().isStage() && toldWithheld.add(rule.item().decisionId()))
                .map(rule ->
                        match(Match.Kind.FOLLOW, rule, Words.shorten(rule.item().asRule(), LONGEST_WITHHELD)))
                .toList();
        if (!withheld.isEmpty()) {
            record(new RunEvent.Withheld(withheld));
        }
        guidance.avoid().forEach(failed -> matched(Match.Kind.AVOID, failed));
        guidance.patterns()
                .forEach(pattern -> recordOnce(new Match(
                        Match.Kind.PATTERN,
                        pattern.item().patternId().value(),
                        pattern.item().name(),
                        pattern.score(),
                        pattern.reason(),
                        false)));
    }

    /// Work that code does, with no call to the model.
    void think(String about) {
        record(new RunEvent.Thinking(about, null));
    }

    ModelCalls model() {
        return model;
    }

    void decide(Statement statement, List<String> files) {
        Decision made = knowledge.decide(job.id(), id(), statement, files, receipts());
        record(new RunEvent.Decided(
                made.decisionId(), statement, made.evidence().confidence(), List.of(), false));
    }

    /// Says what came of its work, which stays with the run.
    void report(Statement statement) {
        requireDocsSent();
        record(new RunEvent.Reported(statement));
    }

    /// Lets the run's verdict reach the rules that it has been sent, in any attempt.
    void citeRules() {
        knowledge.cite(job.id(), id(), job.trace().of(id()).rulesSent());
    }

    /// Adds evidence to a precedent, and no second entry.
    void follow(Decision precedent) {
        requireDocsSent();
        Decision used = knowledge.follow(job.id(), id(), precedent.decisionId());
        record(new RunEvent.Decided(
                used.decisionId(), used.statement(), used.evidence().confidence(), List.of(used.decisionId()), true));
    }

    void note(String text) {
        record(new RunEvent.Noted(text, false));
    }

    void complete(boolean succeeded) {
        record(new RunEvent.Completed(succeeded));
    }

    void record(RunEvent event) {
        job.journal().record(id(), event);
    }

    private void matched(Match.Kind kind, Scored<Decision> scored) {
        recordOnce(match(kind, scored, scored.item().statement().chosen()));
    }

    private static Match match(Match.Kind kind, Scored<Decision> scored, String text) {
        Decision decision = scored.item();
        return new Match(kind, decision.decisionId().value(), text, scored.score(), scored.reason(), decision.golden());
    }

    private boolean readingsSent() {
        List<Passage> passages = requireNonNullElse(readings, List.<Reading>of()).stream()
                .flatMap(reading -> reading.passages().stream())
                .toList();
        return job.trace().of(id()).exchanges().reversed().stream()
                .flatMap(exchange -> exchange.prompt().messages().stream().map(Message::text))
                .anyMatch(text -> passages.stream().allMatch(passage -> text.contains(passage.text())));
    }

    /// The rulebook is asked again for each file, and mostly says the same.
    private void recordOnce(Match match) {
        if (told.add(match.id())) {
            record(new RunEvent.Matched(match));
        }
    }

    private List<Receipt> receipts() {
        requireDocsSent();
        return readings == null
                ? List.of()
                : readings.stream().map(Reading::receipt).toList();
    }

    private void requireDocsSent() {
        boolean owesDocs = readings != null || !id().isStage() || hasProjectDocs();
        if (owesDocs && !readingsSent()) {
            throw new IllegalStateException(id() + " cannot decide before its docs have been sent to the model");
        }
    }
}
