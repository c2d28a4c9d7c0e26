package dev.precedent.formats.hooks;

import static java.util.stream.Collectors.toMap;

import dev.precedent.engine.port.TurnFiles;
import dev.precedent.formats.StateFolder;
import dev.precedent.model.Id;
import dev.precedent.model.RunId;
import dev.precedent.model.Words;
import dev.precedent.model.turn.AgentSession;
import dev.precedent.model.turn.Editor;
import dev.precedent.model.turn.HookStanding;
import dev.precedent.model.turn.Turn;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// [TurnFiles] under `turns` in the home.
public final class LocalTurnFiles implements TurnFiles {
    private static final Duration FAULT_SHOWN = Duration.ofDays(1);

    private final StateFolder checkout;
    private final Path finished;
    private final Path excuses;

    private record Calls(long lastMillis, @Nullable String fault, long faultMillis) {}

    private record Pending(RunId run, List<String> keys) {}

    /// @param gitFolder the one that the repository's worktrees share
    public LocalTurnFiles(Path home, Path root, String gitFolder) {
        checkout = new StateFolder(home.resolve("turns").resolve(Id.derivedValue(root.toString())));
        Path shared = home.resolve("turns").resolve(Id.derivedValue(gitFolder));
        finished = shared.resolve("finished");
        excuses = shared.resolve("excuses");
    }

    @Override
    public <T> T exclusively(Supplier<T> work) {
        return checkout.exclusively(work);
    }

    @Override
    public List<AgentSession> sessions() {
        return all(checkout.folder().resolve("sessions"), AgentSession.class).toList();
    }

    @Override
    public void save(AgentSession session) {
        checkout.writeJson(fileOf(session), session);
    }

    @Override
    public void remove(AgentSession session) {
        fileOf(session).toFile().delete();
    }

    @Override
    public void finish(Turn turn, List<String> added) {
        if (!added.isEmpty()) {
            checkout.writeJson(excuses.resolve(turn.runId().value()), new Pending(turn.runId(), added));
        }
        checkout.writeJson(
                finished.resolve(turn.startedMillis() + "-" + turn.runId().value()), turn);
    }

    @Override
    public void drain(Consumer<Turn> taker) {
        for (Path file : checkout.filesIn(finished)) {
            checkout.readJson(file, Turn.class).ifPresent(turn -> {
                taker.accept(turn);
                file.toFile().delete();
            });
        }
    }

    @Override
    public Map<RunId, List<String>> pendingExcuses() {
        return all(excuses, Pending.class).collect(toMap(Pending::run, Pending::keys));
    }

    @Override
    public void acceptExcuses(RunId run) {
        excuses.resolve(run.value()).toFile().delete();
    }

    @Override
    public void noteCall(Editor editor, @Nullable String fault) {
        long now = Instant.now().toEpochMilli();
        Calls earlier = calls(editor).orElse(new Calls(0, null, 0));
        checkout.writeJson(
                fileOf(editor),
                fault == null ? new Calls(now, earlier.fault(), earlier.faultMillis()) : new Calls(now, fault, now));
    }

    @Override
    public HookStanding standing(Editor editor, boolean installed) {
        Optional<Calls> calls = calls(editor);
        return new HookStanding(
                editor,
                installed,
                calls.map(last -> Instant.ofEpochMilli(last.lastMillis())).orElse(null),
                calls.filter(last -> Instant.ofEpochMilli(last.faultMillis())
                                .plus(FAULT_SHOWN)
                                .isAfter(Instant.now()))
                        .map(Calls::fault)
                        .orElse(null));
    }

    private Optional<Calls> calls(Editor editor) {
        return checkout.readJson(fileOf(editor), Calls.class);
    }

    private <T> Stream<T> all(Path folder, Class<T> type) {
        return checkout.filesIn(folder).stream().flatMap(file -> checkout.readJson(file, type).stream());
    }

    private Path fileOf(Editor editor) {
        return checkout.folder().resolve(Words.of(editor) + ".json");
    }

    private Path fileOf(AgentSession session) {
        return checkout.folder().resolve("sessions").resolve(session.id());
    }
}
