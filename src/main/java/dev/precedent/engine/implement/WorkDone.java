package dev.precedent.engine.implement;

import static java.util.stream.Collectors.joining;

import dev.precedent.model.chat.Tokens;
import dev.precedent.model.diff.Diff;
import dev.precedent.model.diff.DiffLine;
import dev.precedent.model.run.Action;
import dev.precedent.model.run.RunEvent;
import java.util.ArrayList;
import java.util.List;

/// A run's actions so far, as the model is told of them.
record WorkDone(List<RunEvent.Acted> actions) {
    private static final int MOST_TOLD = 30;

    /// Each change in a line, with what the latest edits of other files wrote, as far as the budget goes.
    List<String> before(String editing, int tokens) {
        var told = new ArrayList<String>();
        int room = tokens;
        for (RunEvent.Acted acted :
                changes().reversed().stream().limit(MOST_TOLD).toList()) {
            String code = acted.action().writes() && !acted.action().path().equals(editing) ? written(acted) : "";
            boolean fits = !code.isBlank() && Tokens.estimate(code) <= room;
            room -= fits ? Tokens.estimate(code) : 0;
            told.addFirst(acted.action().inWords()
                    + (fits ? ". It now has:\n" + code.indent(4).stripTrailing() : ""));
        }
        return told;
    }

    /// What could not be done, and was not made up for later.
    ///
    /// @param informed whether the model saw each refusal before it went on, and so may have done the same by hand
    List<String> left(boolean informed) {
        var left = new ArrayList<RunEvent.Acted>();
        for (RunEvent.Acted acted :
                actions.stream().filter(each -> each.action().changes()).toList()) {
            Action now = acted.action();
            left.removeIf(refused -> refused.action().path().equals(now.path())
                    && (isAlike(refused.action(), now)
                            || (acted.done()
                                    && ((informed && now.writes())
                                            || (now.kind() == Action.Kind.DELETE
                                                    && now.symbol().isEmpty())))));
            if (!acted.done() && !(informed && wasDoneAnyway(now))) {
                left.add(acted);
            }
        }
        return left.stream()
                .map(acted -> "%s (%s)"
                        .formatted(acted.action().inWords(), acted.outcome().replaceFirst("\\.$", "")))
                .toList();
    }

    /// One rename reaches every file, yet a model may ask for it in each of them, or ask for a move twice.
    private boolean wasDoneAnyway(Action refused) {
        return !refused.writes()
                && changes().stream()
                        .map(RunEvent.Acted::action)
                        .anyMatch(done -> done.kind() == refused.kind()
                                && done.symbol().equals(refused.symbol())
                                && done.detail().equals(refused.detail())
                                && (done.kind() == Action.Kind.RENAME
                                        || done.path().equals(refused.path())));
    }

    private static boolean isAlike(Action one, Action other) {
        return one.writes()
                ? other.writes()
                : one.kind() == other.kind() && one.symbol().equals(other.symbol());
    }

    List<RunEvent.Acted> changes() {
        return actions.stream().filter(acted -> !acted.patch().isEmpty()).toList();
    }

    private static String written(RunEvent.Acted acted) {
        return Diff.parse(acted.patch()).files().stream()
                .flatMap(file -> file.added().stream())
                .map(DiffLine::text)
                .filter(line -> !line.isBlank())
                .collect(joining("\n"));
    }
}
