package dev.precedent.model.turn;

import static java.util.stream.Collectors.toSet;

import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// What is remembered of one session of a client between its hooks.
///
/// @param had the rules and passages that its agents still have
/// @param wrote for each path, when a tool of this session last changed it
/// @param seen the files as they were at its last hook, or null before its first
public record AgentSession(
        String id,
        Set<String> had,
        Map<String, Long> wrote,
        Turn.@Nullable Moment seen,
        @Nullable Turn turn,
        long calledMillis) {
    private static final Duration SILENCE = Duration.ofMinutes(10);

    public static AgentSession fresh(String id) {
        return new AgentSession(id, Set.of(), Map.of(), null, null, 0);
    }

    public AgentSession with(@Nullable Turn value) {
        return new AgentSession(id, had, wrote, value == null ? seen : value.latest(), value, calledMillis);
    }

    public AgentSession calledAt(long now) {
        return new AgentSession(id, had, wrote, seen, turn, now);
    }

    public AgentSession forgetting(Turn.Moment now) {
        return new AgentSession(id, Set.of(), wrote, turn == null ? now : seen, turn, calledMillis);
    }

    public AgentSession having(Collection<String> more) {
        return new AgentSession(
                id, Stream.concat(had.stream(), more.stream()).collect(toSet()), wrote, seen, turn, calledMillis);
    }

    public AgentSession writing(Collection<String> paths, long now) {
        var all = new HashMap<>(wrote);
        paths.forEach(path -> all.put(path, now));
        return new AgentSession(id, had, all, seen, turn, calledMillis);
    }

    /// Whether it is in a turn, and has not been silent for so long that the turn must have been broken off.
    public boolean isAtWork(Instant now) {
        return turn != null && calledMillis >= now.minus(SILENCE).toEpochMilli();
    }

    /// The paths that it has changed since then.
    public Stream<String> wroteSince(long millis) {
        return wrote.entrySet().stream()
                .filter(path -> path.getValue() >= millis)
                .map(Map.Entry::getKey);
    }
}
