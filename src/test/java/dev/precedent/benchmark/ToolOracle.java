package dev.precedent.benchmark;

import static java.util.Objects.requireNonNullElse;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import dev.precedent.model.chat.Tokens;
import dev.precedent.testing.ScriptedAgents;
import dev.precedent.testing.ScriptedOllama.Chat;
import dev.precedent.testing.ScriptedReply;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/// Makes a commit by tool calls, within the reply's limit: an exact edit for each hunk, and then the moves.
final class ToolOracle implements Oracle {
    /// Stands at the end of what has been written of a text that takes several replies.
    private static final String MORE = "MORE_TO_COME";

    private static final int LINES_BETWEEN_HUNKS = 3;

    private final ScriptedAgents others = new ScriptedAgents();
    private final List<FileChange> changes;
    private @Nullable Deque<List<Map<String, Object>>> turns;
    private List<Map<String, Object>> last = List.of();

    ToolOracle(List<FileChange> changes) {
        this.changes = changes;
    }

    @Override
    public ScriptedReply apply(Chat chat) {
        if (chat.body().path("tools").isEmpty()) {
            return others.apply(chat);
        }
        if (turns == null) {
            turns = turns(Oracle.room(chat));
        }
        boolean held = chat.lastMessage().contains("Send that call again");
        last = held
                ? last
                : requireNonNullElse(turns.poll(), List.of(ScriptedReply.function("finish", "summary", "Done.")));
        return ScriptedReply.calls(last);
    }

    private Deque<List<Map<String, Object>>> turns(int room) {
        var all = new ArrayDeque<List<Map<String, Object>>>();
        changes.stream()
                .filter(change -> change.newPath() == null)
                .forEach(change -> all.add(List.of(ScriptedReply.function("delete_file", "path", change.oldPath()))));
        for (FileChange change : changes) {
            if (change.newPath() != null
                    && (change.oldPath() == null || !change.oldText().equals(change.newText()))) {
                all.addAll(written(change, room));
            }
        }
        changes.stream()
                .filter(FileChange::isAMove)
                .forEach(change -> all.add(List.of(
                        ScriptedReply.function("move_file", "path", change.oldPath(), "to", change.newPath()))));
        return all;
    }

    private static List<List<Map<String, Object>>> written(FileChange change, int room) {
        String path = change.path();
        List<Map<String, Object>> calls = change.oldPath() == null
                ? List.of()
                : edits(path, Oracle.plain(change.oldText()), Oracle.plain(change.newText()));
        var turns = new ArrayList<List<Map<String, Object>>>();
        if (change.oldPath() == null || calls.stream().anyMatch(call -> cost(call) > room)) {
            if (change.oldPath() != null) {
                turns.add(List.of(ScriptedReply.function("delete_file", "path", path)));
            }
            calls = created(path, Oracle.plain(change.newText()), room);
        }
        turns.addAll(batches(calls, ToolOracle::cost, room));
        return turns;
    }

    private static List<Map<String, Object>> created(String path, String text, int room) {
        List<List<String>> pieces = batches(lines(text), Tokens::estimate, room * 9 / 10);
        var calls = new ArrayList<Map<String, Object>>();
        for (int i = 0; i < Math.max(1, pieces.size()); i++) {
            String piece =
                    (pieces.isEmpty() ? "" : String.join("", pieces.get(i))) + (i + 1 < pieces.size() ? MORE : "");
            calls.add(
                    i == 0
                            ? ScriptedReply.function("create_file", "path", path, "content", piece, "intended", true)
                            : edit(path, MORE, piece));
        }
        return calls;
    }

    /// From the bottom up, each with as many lines around it as make it unique.
    private static List<Map<String, Object>> edits(String path, String before, String after) {
        var lines = new ArrayList<>(lines(before));
        List<String> wanted = lines(after);
        List<AbstractDelta<String>> deltas = DiffUtils.diff(lines, wanted).getDeltas();
        var calls = new ArrayList<Map<String, Object>>();
        for (int end = deltas.size() - 1, start = end; end >= 0; end = --start) {
            while (start > 0
                    && deltas.get(start).getSource().getPosition()
                                    - deltas.get(start - 1).getSource().last()
                            <= LINES_BETWEEN_HUNKS) {
                start--;
            }
            int from = deltas.get(start).getSource().getPosition();
            int to = deltas.get(end).getSource().last() + 1;
            List<String> replacement = wanted.subList(
                    deltas.get(start).getTarget().getPosition(),
                    deltas.get(end).getTarget().last() + 1);
            String text = String.join("", lines);
            for (int around = 0; ; around++) {
                String above = String.join("", lines.subList(Math.max(0, from - around), from));
                String below = String.join("", lines.subList(to, Math.min(lines.size(), to + around)));
                String old = above + String.join("", lines.subList(from, to)) + below;
                if (text.indexOf(old) == text.lastIndexOf(old)) {
                    calls.add(edit(path, old, above + String.join("", replacement) + below));
                    break;
                }
            }
            lines.subList(from, to).clear();
            lines.addAll(from, replacement);
        }
        return calls;
    }

    private static Map<String, Object> edit(String path, String old, String replacement) {
        return ScriptedReply.function(
                "edit_file", "path", path, "old_text", old, "new_text", replacement, "intended", true);
    }

    private static <T> List<List<T>> batches(List<T> items, ToIntFunction<T> cost, int room) {
        var batches = new ArrayList<List<T>>();
        int left = 0;
        for (T item : items) {
            if (batches.isEmpty() || cost.applyAsInt(item) > left) {
                batches.add(new ArrayList<>());
                left = room;
            }
            batches.getLast().add(item);
            left -= cost.applyAsInt(item);
        }
        return batches;
    }

    private static int cost(Map<String, Object> call) {
        return Tokens.estimate(call.toString());
    }

    private static List<String> lines(String text) {
        return text.isEmpty() ? List.of() : List.of(text.split("(?<=\n)"));
    }
}
