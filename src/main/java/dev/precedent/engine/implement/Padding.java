package dev.precedent.engine.implement;

import static java.util.stream.Collectors.toSet;

import dev.precedent.model.run.Action;
import dev.precedent.model.run.RunEvent;
import dev.precedent.prompt.Identifiers;
import dev.precedent.prompt.NamedFiles;
import dev.precedent.prompt.Parsed;
import dev.precedent.prompt.PlanQuestions;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/// A small model fills its plan up with writes that nobody asked for. One that neither the task nor the code ties to
/// the rest of the plan is put to the model on its own.
///
/// @param searched the files that the model's own searches found
record Padding(Assignment work, SourceReader reader, List<String> searched) {

    List<Action> removedFrom(List<Action> steps) {
        if (work.budget().large() || !work.failure().isEmpty()) {
            return steps;
        }
        boolean located = steps.stream().anyMatch(step -> work.named().contains(step.path()));
        var kept = new ArrayList<>(steps);
        for (Action step : steps.stream().skip(located ? 0 : 1).toList()) {
            List<Action> others =
                    kept.stream().filter(other -> !other.equals(step)).toList();
            boolean tied = !step.writes()
                    || isPointedAt(step.path())
                    // A later step may use the new file.
                    || (step.kind() == Action.Kind.CREATE && !step.equals(steps.getLast()))
                    || others.stream().anyMatch(other -> follows(step, other) || touch(step, other, located));
            if (!tied && isCalledExtra(step)) {
                kept.remove(step);
                work.model()
                        .record(new RunEvent.Noted(
                                "The model planned to %s, then judged that the task does not ask for it."
                                        .formatted(step.inWords()),
                                true));
            }
        }
        return kept;
    }

    private boolean isCalledExtra(Action step) {
        Parsed<Boolean> asked = work.model().askOnce(new PlanQuestions(work.templates(), work.task()).isAskedFor(step));
        return asked.equals(new Parsed.Usable<>(false));
    }

    private boolean isSpelled(String name) {
        return Identifiers.in(work.task().inContext()).anyMatch(name::equals);
    }

    private boolean isPointedAt(String path) {
        return work.named().contains(path)
                || searched.contains(path)
                || (reader.text(path).isEmpty() ? Stream.of(NamedFiles.bareName(path)) : reader.callables(path))
                        .anyMatch(this::isSpelled);
    }

    /// A new file has to be wired in somewhere, and a moved one is edited under its new path.
    private static boolean follows(Action step, Action other) {
        return (other.kind() == Action.Kind.CREATE && step.kind() == Action.Kind.EDIT)
                || (other.kind() == Action.Kind.MOVE && other.detail().equals(step.path()));
    }

    /// @param located whether the task says where to work, so that only the users of what it spells out come with that
    private boolean touch(Action step, Action other, boolean located) {
        return located
                ? uses(step.path(), reader.callables(other.path()).filter(this::isSpelled))
                : uses(step.path(), namesOf(other.path())) || uses(other.path(), namesOf(step.path()));
    }

    private Stream<String> namesOf(String path) {
        return Stream.concat(Stream.of(NamedFiles.bareName(path)), reader.callables(path));
    }

    /// Only code uses anything: a README just mentions it.
    private boolean uses(String user, Stream<String> used) {
        Set<String> names = used.collect(toSet());
        return !reader.outline(user).declarations().isEmpty()
                && reader.identifiers(user).anyMatch(names::contains);
    }
}
