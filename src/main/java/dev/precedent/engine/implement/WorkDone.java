package dev.precedent.engine.implement;

import dev.precedent.model.chat.Tokens;
import dev.precedent.model.diff.Diff;
import dev.precedent.model.diff.DiffLine;
import dev.precedent.model.run.RunEvent;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import static java.util.stream.Collectors.joining;

/// A run's actions so far, as the model is told of them.
record WorkDone(List<RunEvent.Acted> actions) {
    private static final int MOST_TOLD = 30;

    /// Each change in a line, with what the latest edits of other files wrote, as far as the budget goes.
    List<String> before(String editing, int tokens) {
        var told = new ArrayList<String>();
        int room = tokens;
        for (RunEvent.Acted acted : changes().reversed().stream().limit(MOST_TOLD).toList()) {
            String code = acted.action().writes() && !acted.action().path().equals(editing) ? written(acted) : "";
            boolean fits = !code.isBlank() && Tokens.estimate(code) <= room;
            room -= fits ? Tokens.estimate(code) : 0;
            told.addFirst(acted.action().inWords() + (fits ? ". It now has:\n" + code.indent(4).stripTrailing() : ""));
        }
        return told;
    }

    /// What could not be done, and that no later change to the same file made up for.
    List<String> left() {
        var left = new LinkedHashMap<String, String>();
        for (RunEvent.Acted acted : actions) {
            if (!acted.done() && acted.action().changes()) {
                left.put(acted.action().path(), "%s (%s)".formatted(acted.action().inWords(), acted.outcome().replaceFirst("\\.$", "")));
            } else if (!acted.patch().isEmpty()) {
                Diff.parse(acted.patch()).paths().forEach(left::remove);
            }
        }
        return List.copyOf(left.values());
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
