package dev.precedent.benchmark;

import dev.precedent.model.run.ImplementerKind;
import dev.precedent.testing.ScriptedOllama.Chat;
import dev.precedent.testing.ScriptedReply;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/// A model that knows the answer. One is made for each commit, and gets every chat of that commit's run.
interface Oracle extends Function<Chat, ScriptedReply> {
    /// How to make the oracle that speaks each implementer's protocol. Only those listed here are measured.
    static Map<ImplementerKind, Function<List<FileChange>, Oracle>> byImplementer() {
        return Map.of();
    }
}
