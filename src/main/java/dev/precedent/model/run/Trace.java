package dev.precedent.model.run;

import dev.precedent.model.AgentId;
import dev.precedent.model.chat.Reply;
import dev.precedent.model.code.Dangling;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// The fold from a run's events to its state. The live view, a replay and a resumed run all read this one fold:
/// a replay is the trace of the first so many events.
public record Trace(List<RecordedEvent> events) {
    public static final Trace EMPTY = new Trace(List.of());

    /// The trace as it stood after `count` events.
    public Trace upTo(int count) {
        return new Trace(events.subList(0, Math.min(count, events.size())));
    }

    public <E extends RunEvent> List<E> all(Class<E> type) {
        return all(events, type);
    }

    public <E extends RunEvent> Optional<E> last(Class<E> type) {
        return all(type).reversed().stream().findFirst();
    }

    /// The agents in spawn order, without the orchestrator.
    public List<AgentTrace> agents() {
        return events.stream()
                .filter(recorded -> recorded.event() instanceof RunEvent.Spawned)
                .map(RecordedEvent::agent)
                .distinct()
                .map(this::of)
                .toList();
    }

    /// What an agent or the orchestrator has done, which may be nothing yet.
    public AgentTrace of(AgentId agent) {
        return new AgentTrace(
                agent,
                events.stream()
                        .filter(recorded -> recorded.agent().equals(agent))
                        .toList(),
                stoppedAt(agent));
    }

    public int attempts() {
        return of(AgentId.IMPLEMENT)
                .last(RunEvent.Spawned.class)
                .map(RunEvent.Spawned::attempt)
                .orElse(0);
    }

    /// The change as it last stood, or an empty string.
    public String diff() {
        return last(RunEvent.Edited.class).map(RunEvent.Edited::diff).orElse("");
    }

    public Optional<String> answer() {
        return last(RunEvent.Answered.class).map(RunEvent.Answered::text);
    }

    /// The checks that ran on the change as it last stood.
    public List<RunEvent.Checked> checks() {
        return sinceLastEdit(RunEvent.Checked.class).stream()
                .filter(checked -> checked.attempt() > 0)
                .toList();
    }

    /// The guards that the change, as it last stood, breaks.
    public List<RunEvent.GuardBroken> brokenGuards() {
        return sinceLastEdit(RunEvent.GuardBroken.class);
    }

    /// Whether Verify has finished with the change as it last stood.
    public boolean isTried() {
        return events.reversed().stream()
                .takeWhile(recorded -> !(recorded.event() instanceof RunEvent.Edited))
                .anyMatch(recorded ->
                        recorded.agent().equals(AgentId.VERIFY) && recorded.event() instanceof RunEvent.Completed);
    }

    /// What the change, as it last stood, took away although it is still used.
    public List<Dangling> dangling() {
        return sinceLastEdit(RunEvent.LeftDangling.class).stream()
                .map(RunEvent.LeftDangling::dangling)
                .toList();
    }

    /// What was done on the workbench in an attempt that has not ended.
    public List<RunEvent.Acted> actionsUnderWay() {
        return sinceLastEdit(RunEvent.Acted.class);
    }

    /// How the attempt that made the change as it last stood ended, if that was before its work was done.
    public Optional<RunEvent.Exited> unfinished() {
        return events.reversed().stream()
                .map(RecordedEvent::event)
                .dropWhile(event -> !(event instanceof RunEvent.Edited))
                .flatMap(event -> event instanceof RunEvent.Exited exited ? Stream.of(exited) : Stream.empty())
                .findFirst()
                .filter(exited -> exited.exit() != Exit.DONE);
    }

    /// Each agent's last decision, in spawn order.
    public List<RunEvent.Decided> decisions() {
        return agents().stream()
                .flatMap(agent -> agent.last(RunEvent.Decided.class).stream())
                .toList();
    }

    public List<String> warnings() {
        return all(RunEvent.Noted.class).stream()
                .filter(RunEvent.Noted::warning)
                .map(RunEvent.Noted::text)
                .distinct()
                .toList();
    }

    /// The run's message ends in its warnings, which a page lists by themselves.
    public String withoutWarnings(String message) {
        return message.replace(String.join(" ", warnings()), "").strip();
    }

    public int promptTokens() {
        return replies().mapToInt(Reply::promptTokens).sum();
    }

    public int outputTokens() {
        return replies().mapToInt(Reply::outputTokens).sum();
    }

    /// The time during which at least one call to the model was under way. Experts' calls overlap, so it is no sum.
    public long modelMillis() {
        record Span(long start, long end) {}
        List<Span> calls = events.stream()
                .<Span>mapMulti((recorded, spans) -> {
                    if (recorded.event() instanceof RunEvent.Replied(Reply reply)) {
                        spans.accept(new Span(
                                recorded.at().toEpochMilli() - reply.millis(),
                                recorded.at().toEpochMilli()));
                    }
                })
                .sorted(Comparator.comparingLong(Span::start))
                .toList();
        long total = 0;
        long counted = Long.MIN_VALUE;
        for (Span call : calls) {
            total += Math.max(0, call.end() - Math.max(call.start(), counted));
            counted = Math.max(counted, call.end());
        }
        return total;
    }

    public long checksMillis() {
        return all(RunEvent.Checked.class).stream()
                .mapToLong(checked -> checked.result().millis())
                .sum();
    }

    public long totalMillis() {
        return events.isEmpty()
                ? 0
                : Duration.between(events.getFirst().at(), events.getLast().at())
                        .toMillis();
    }

    /// When the run first ended after the agent's last event. Resuming the run wakes no agent until it is spawned
    /// again.
    private @Nullable Instant stoppedAt(AgentId agent) {
        Instant stopped = null;
        for (RecordedEvent recorded : events.reversed()) {
            if (recorded.event() instanceof RunEvent.Ended) {
                stopped = recorded.at();
            }
            if (recorded.agent().equals(agent)) {
                break;
            }
        }
        return stopped;
    }

    private Stream<Reply> replies() {
        return all(RunEvent.Replied.class).stream().map(RunEvent.Replied::reply);
    }

    private <E extends RunEvent> List<E> sinceLastEdit(Class<E> type) {
        var since = events.reversed().stream()
                .takeWhile(recorded -> !(recorded.event() instanceof RunEvent.Edited))
                .toList();
        return all(since.reversed(), type);
    }

    static <E extends RunEvent> List<E> all(List<RecordedEvent> events, Class<E> type) {
        return events.stream()
                .map(RecordedEvent::event)
                .filter(type::isInstance)
                .map(type::cast)
                .toList();
    }
}
