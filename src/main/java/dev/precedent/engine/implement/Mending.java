package dev.precedent.engine.implement;

import dev.precedent.model.code.Dangling;
import dev.precedent.model.code.Occurrence;
import dev.precedent.model.run.Action;
import dev.precedent.model.run.Need;
import dev.precedent.model.run.RunEvent;
import dev.precedent.prompt.Parsed;
import dev.precedent.prompt.PlanQuestions;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/// One round of edits of the files that still use what the steps took away. A small model's plan often forgets them,
/// and its edit often takes more along, so code makes the edit where the uses are simply to go.
final class Mending {
    /// More files than this are no oversight: the change that broke them is what must be planned again.
    private static final int MOST_FILES_REWRITTEN = 12;

    private final Assignment work;
    private final Workbench bench;
    private final SourceReader reader;
    private final List<Dangling> dangling;
    private final Map<String, String> cutByCode;

    Mending(Assignment work, Workbench bench) {
        this.work = work;
        this.bench = bench;
        this.reader = bench.reader();
        this.dangling = reader.dangling();
        Map<String, String> possible = work.need() == Need.DELETE
                        && !dangling.isEmpty()
                        && dangling.stream().allMatch(this::wasDeleted)
                ? reader.withoutDangling()
                : Map.of();
        this.cutByCode = possible.isEmpty() || !usesAreToGo() ? Map.of() : possible;
    }

    List<Action> steps() {
        List<Action> tried =
                bench.actions().stream().map(RunEvent.Acted::action).toList();
        var needs = new LinkedHashMap<String, List<String>>();
        for (Dangling each : dangling) {
            each.uses().stream()
                    .collect(Collectors.groupingBy(Occurrence::path, LinkedHashMap::new, Collectors.toList()))
                    .forEach((path, uses) -> needs.computeIfAbsent(path, _ -> new ArrayList<>())
                            .add("%s no longer exists, so none of these lines can stay as it is:\n%s"
                                    .formatted(each.gone(), reader.quote(path, reader.linesThatNeed(path, uses)))));
        }
        return needs.size() - cutByCode.size() > MOST_FILES_REWRITTEN
                ? List.of()
                : needs.entrySet().stream()
                        .map(need -> Action.of(Action.Kind.EDIT, need.getKey(), String.join("\n", need.getValue())))
                        .filter(step -> !tried.contains(step) && !work.spared().test(step.path()))
                        .toList();
    }

    void take(Action step) {
        String cut = cutByCode.get(step.path());
        if (cut == null) {
            new FileEdit(work, bench, step, false).make(linesInNeed(step.path()));
        } else {
            bench.write(step, cut, List.of());
        }
    }

    /// What an edit lost may only have changed its name, and then its uses must follow it.
    private boolean wasDeleted(Dangling gone) {
        return new WorkDone(bench.actions())
                .changes().stream()
                        .map(RunEvent.Acted::action)
                        .anyMatch(step -> step.kind() == Action.Kind.DELETE
                                && step.path().equals(gone.from())
                                && (step.symbol().isEmpty() || step.symbol().equals(gone.gone())));
    }

    private boolean usesAreToGo() {
        return work.model()
                .askOnce(new PlanQuestions(work.templates(), work.task()).dropsUses())
                .equals(new Parsed.Usable<>(true));
    }

    private List<Integer> linesInNeed(String path) {
        return dangling.stream()
                .map(each -> each.uses().stream()
                        .filter(use -> use.path().equals(path))
                        .toList())
                .flatMap(uses -> reader.linesThatNeed(path, uses).stream())
                .toList();
    }
}
