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
        return Map.of(ImplementerKind.PLANNED, PlanningOracle::new, ImplementerKind.TOOLS, ToolOracle::new);
    }

    /// The tokens that the reply may have.
    static int room(Chat chat) {
        return chat.body().path("options").path("num_predict").asInt();
    }

    /// A file's text as a model sees it.
    static String plain(String text) {
        return text.replaceFirst("^\\uFEFF", "").replace("\r\n", "\n");
    }
}
