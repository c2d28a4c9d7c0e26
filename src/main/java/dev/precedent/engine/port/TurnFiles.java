package dev.precedent.engine.port;

import static java.util.stream.Collectors.toSet;

import dev.precedent.model.RunId;
import dev.precedent.model.turn.AgentSession;
import dev.precedent.model.turn.Editor;
import dev.precedent.model.turn.HookStanding;
import dev.precedent.model.turn.Turn;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/// What hooks keep for a repository under the home, where it waits for the database.
public interface TurnFiles {
    /// Runs one hook at a time in a checkout.
    <T> T exclusively(Supplier<T> work);

    /// This checkout's.
    List<AgentSession> sessions();

    void save(AgentSession session);

    void remove(AgentSession session);

    /// Keeps a finished turn until [#drain] has handed it over.
    ///
    /// @param excuses the keys of those that it added
    void finish(Turn turn, List<String> excuses);

    /// Hands over the finished turns of all the repository's worktrees, and forgets each once that has returned.
    void drain(Consumer<Turn> taker);

    /// The keys of the excuses that no person has accepted, by the run that added them.
    Map<RunId, List<String>> pendingExcuses();

    default Set<String> refusedExcuses() {
        return pendingExcuses().values().stream().flatMap(List::stream).collect(toSet());
    }

    void acceptExcuses(RunId run);

    /// Keeps when a client last called.
    ///
    /// @param fault null if the call went well
    void noteCall(Editor editor, @Nullable String fault);

    HookStanding standing(Editor editor, boolean installed);
}
