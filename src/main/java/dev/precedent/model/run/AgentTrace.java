package dev.precedent.model.run;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toCollection;

import dev.precedent.model.AgentId;
import dev.precedent.model.DecisionId;
import dev.precedent.model.chat.Reply;
import dev.precedent.model.docs.Reading;
import dev.precedent.model.knowledge.Statement;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// What one agent has done in a run, over all its attempts: a view of its events, in order.
public record AgentTrace(
        AgentId agentId,
        List<RecordedEvent> events,
        @Nullable Instant stoppedAt) {
    public <E extends RunEvent> List<E> all(Class<E> type) {
        return Trace.all(events, type);
    }

    public <E extends RunEvent> Optional<E> last(Class<E> type) {
        return all(type).reversed().stream().findFirst();
    }

    public AgentStatus status() {
        AgentStatus status = AgentStatus.SPAWNED;
        for (RecordedEvent recorded : events) {
            status = switch (recorded.event()) {
                case RunEvent.Spawned _, RunEvent.Started _ -> AgentStatus.SPAWNED;
                case RunEvent.ContextLoaded _, RunEvent.DocRead _ -> AgentStatus.READING;
                case RunEvent.Thinking _ -> AgentStatus.THINKING;
                case RunEvent.Planned _ -> AgentStatus.COMPLETED;
                case RunEvent.Completed(boolean succeeded) -> succeeded ? AgentStatus.COMPLETED : AgentStatus.FAILED;
                default -> status;
            };
        }
        return status.isActive() && stoppedAt != null ? AgentStatus.STOPPED : status;
    }

    /// Its decisions and patterns when it was spawned.
    public int knowledgeCount() {
        return last(RunEvent.ContextLoaded.class)
                .map(loaded -> loaded.decisions() + loaded.patterns())
                .orElse(0);
    }

    /// Its latest reading of each doc, in the order first read.
    public List<Reading> readings() {
        var byPath = new LinkedHashMap<String, Reading>();
        all(RunEvent.DocRead.class)
                .forEach(read -> byPath.put(read.reading().receipt().path(), read.reading()));
        return List.copyOf(byPath.values());
    }

    /// What it decided, if it is an expert that had more to say than the task does.
    public Optional<RunEvent.Decided> decision() {
        return last(RunEvent.Decided.class).filter(_ -> !agentId.isStage());
    }

    /// What it said of its work, if that was no decision.
    public Optional<Statement> report() {
        return last(RunEvent.Reported.class)
                .map(RunEvent.Reported::statement)
                .or(() -> last(RunEvent.Decided.class)
                        .filter(_ -> agentId.isStage())
                        .map(RunEvent.Decided::statement));
    }

    public List<Match> matches() {
        return all(RunEvent.Matched.class).stream()
                .map(RunEvent.Matched::match)
                .distinct()
                .toList();
    }

    /// The rules that applied, and that none of its prompts had room for.
    public List<Match> withheld() {
        Set<String> seen = matches().stream().map(Match::id).collect(toCollection(HashSet::new));
        return all(RunEvent.Withheld.class).stream()
                .flatMap(withheld -> withheld.rules().stream())
                .filter(rule -> seen.add(rule.id()))
                .toList();
    }

    public List<DecisionId> rulesSent() {
        return matches().stream()
                .filter(match -> match.kind() == Match.Kind.FOLLOW)
                .map(match -> new DecisionId(match.id()))
                .distinct()
                .toList();
    }

    public List<Exchange> exchanges() {
        var exchanges = new ArrayList<Exchange>();
        Reply reply = null;
        // Read backwards, each prompt comes after all that answers it, so its words are joined only once.
        var words = new ArrayDeque<String>();
        for (RecordedEvent recorded : events.reversed()) {
            if (recorded.event() instanceof RunEvent.Thinking thinking && thinking.prompt() != null) {
                exchanges.add(new Exchange(
                        thinking.about(),
                        thinking.prompt(),
                        reply == null ? String.join("", words) : reply.transcript(),
                        reply));
                words.clear();
                reply = null;
            } else if (recorded.event() instanceof RunEvent.Streamed(String streamed)) {
                words.push(streamed);
            } else if (reply == null && recorded.event() instanceof RunEvent.Replied(Reply whole)) {
                reply = whole;
            }
        }
        return List.copyOf(exchanges.reversed());
    }

    /// The time that it has spent at work, leaving out the waits between attempts.
    public Duration elapsed(Instant now) {
        Duration total = Duration.ZERO;
        Instant since = null;
        for (RecordedEvent recorded : events) {
            switch (recorded.event()) {
                case RunEvent.Spawned _, RunEvent.Started _ -> since = recorded.at();
                case RunEvent.Completed _, RunEvent.Planned _ -> {
                    total = since == null ? total : total.plus(Duration.between(since, recorded.at()));
                    since = null;
                }
                default -> {}
            }
        }
        Instant until = requireNonNullElse(stoppedAt, now);
        // The run may be on another machine, whose clock is ahead.
        return since == null || until.isBefore(since) ? total : total.plus(Duration.between(since, until));
    }
}
