package dev.precedent.engine.implement;

import static java.util.stream.Collectors.partitioningBy;

import dev.precedent.model.run.Action;
import dev.precedent.model.run.Exit;
import dev.precedent.model.run.RunEvent;
import dev.precedent.prompt.PlanPrompt;
import java.util.ArrayList;
import java.util.List;

/// For small models: a plan first. Code takes the steps that need no model, and each edit is one plain call.
public final class PlannedImplementer implements Implementer {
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
        for (Action step : notYetTaken(plan.steps(), work)) {
            if (step.writes()) {
                new FileEdit(work, bench, step, plan.steps().size() == 1).make(List.of());
            } else {
                bench.carryOut(step);
            }
        }
        var mended = new ArrayList<Action>();
        for (int round = 1; round <= ROUNDS_OF_MENDING; round++) {
            boolean fresh = round >= earlier.size();
            var mending = new Mending(work, bench);
            List<Action> mends = fresh ? mending.steps() : earlier.get(round).steps();
            if (mends.isEmpty()) {
                break;
            }
            if (fresh) {
                work.model().record(new RunEvent.StepsPlanned(mends, false));
            }
            notYetTaken(mends, work).forEach(mending::take);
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

    private static List<Action> notYetTaken(List<Action> steps, Assignment work) {
        List<Action> taken = work.soFar().all(RunEvent.Acted.class).stream()
                .map(RunEvent.Acted::action)
                .toList();
        return steps.stream().filter(step -> !taken.contains(step)).toList();
    }
}
