package dev.precedent.engine.implement;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.partitioningBy;

import dev.precedent.model.code.Dangling;
import dev.precedent.model.code.Occurrence;
import dev.precedent.model.run.Action;
import dev.precedent.model.run.Exit;
import dev.precedent.model.run.RunEvent;
import dev.precedent.prompt.PlanPrompt;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/// For small models: a plan first. Code takes the steps that need no model, and each edit is one plain call.
public final class PlannedImplementer implements Implementer {
    /// More files than this are no oversight: the change that broke them is what must be planned again.
    private static final int MOST_FILES_MENDED = 12;

    /// Taking out a field can leave its uses, and taking out those, an import.
    private static final int ROUNDS_OF_MENDING = 2;

    @Override
    public Report implement(Assignment work, Workbench bench) {
        List<RunEvent.StepsPlanned> earlier = work.soFar().all(RunEvent.StepsPlanned.class);
        PlanPrompt.Plan plan = earlier.isEmpty()
                ? new Planning(work, bench).plan()
                : new PlanPrompt.Plan(
                        earlier.getFirst().steps(), "", earlier.getFirst().full());
        if (earlier.isEmpty() && !plan.steps().isEmpty()) {
            work.model().record(new RunEvent.StepsPlanned(plan.steps(), plan.full()));
        }
        take(plan.steps(), _ -> List.of(), work, bench);
        var mended = new ArrayList<Action>();
        for (int round = 1; round <= ROUNDS_OF_MENDING; round++) {
            boolean fresh = round >= earlier.size();
            List<Action> mends =
                    fresh ? consequences(work, bench) : earlier.get(round).steps();
            if (mends.isEmpty()) {
                break;
            }
            if (fresh) {
                work.model().record(new RunEvent.StepsPlanned(mends, false));
            }
            take(mends, path -> linesInNeed(path, bench.reader()), work, bench);
            mended.addAll(mends);
        }
        // Mending a file does not make up for an edit of it that the plan wanted.
        var left = new ArrayList<String>();
        bench.actions().stream()
                .collect(partitioningBy(acted -> mended.contains(acted.action())))
                .values()
                .forEach(actions -> left.addAll(new WorkDone(actions).left(false)));
        if (plan.full()) {
            left.add("whatever comes after the %d steps that a plan can hold".formatted(PlanPrompt.MOST_STEPS));
        }
        return new Report(left.isEmpty() ? Exit.DONE : Exit.UNFINISHED, left, plan.reason());
    }

    private static void take(
            List<Action> steps, Function<String, List<Integer>> atFault, Assignment work, Workbench bench) {
        List<Action> taken = work.soFar().all(RunEvent.Acted.class).stream()
                .map(RunEvent.Acted::action)
                .toList();
        for (Action step : steps.stream().filter(each -> !taken.contains(each)).toList()) {
            if (step.writes()) {
                new FileEdit(work, bench, step, steps.size() == 1).make(atFault.apply(step.path()));
            } else {
                bench.carryOut(step);
            }
        }
    }

    private static List<Integer> linesInNeed(String path, SourceReader reader) {
        return reader.dangling().stream()
                .map(dangling -> dangling.uses().stream()
                        .filter(use -> use.path().equals(path))
                        .toList())
                .flatMap(uses -> reader.linesThatNeed(path, uses).stream())
                .toList();
    }

    /// An edit of each file that still uses what the steps took away. A small model's plan often forgets them.
    private static List<Action> consequences(Assignment work, Workbench bench) {
        SourceReader reader = bench.reader();
        List<Action> tried =
                bench.actions().stream().map(RunEvent.Acted::action).toList();
        var needs = new LinkedHashMap<String, List<String>>();
        for (Dangling dangling : reader.dangling()) {
            dangling.uses().stream()
                    .collect(groupingBy(Occurrence::path, LinkedHashMap::new, Collectors.toList()))
                    .forEach((path, uses) -> needs.computeIfAbsent(path, _ -> new ArrayList<>())
                            .add("%s no longer exists, so none of these lines can stay as it is:\n%s"
                                    .formatted(dangling.gone(), reader.quote(path, reader.linesThatNeed(path, uses)))));
        }
        return needs.size() > MOST_FILES_MENDED
                ? List.of()
                : needs.entrySet().stream()
                        .map(need -> Action.of(Action.Kind.EDIT, need.getKey(), String.join("\n", need.getValue())))
                        .filter(step -> !tried.contains(step) && !work.spared().test(step.path()))
                        .toList();
    }
}
