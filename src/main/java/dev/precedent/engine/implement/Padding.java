package dev.precedent.engine.implement;

import static java.util.stream.Collectors.toSet;

import dev.precedent.model.code.Declaration;
import dev.precedent.model.run.Action;
import dev.precedent.model.run.RunEvent;
import dev.precedent.prompt.Bearing;
import dev.precedent.prompt.NamedFiles;
import dev.precedent.prompt.StepQuestion;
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
                    || others.stream().anyMatch(other -> follows(step, other) || (!located && touch(step, other)));
            if (!tied && !work.model().ask(new StepQuestion(work.templates(), work.task()).isAskedFor(step))) {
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

    private boolean isPointedAt(String path) {
        Set<String> spelled = Bearing.identifiers(work.task().text()).collect(toSet());
        return work.named().contains(path)
                || searched.contains(path)
                || (reader.text(path).isEmpty() ? Stream.of(NamedFiles.bareName(path)) : declaredBy(path))
                        .anyMatch(spelled::contains);
    }

    /// A new file has to be wired in somewhere, and a moved one is edited under its new path.
    private static boolean follows(Action step, Action other) {
        return (other.kind() == Action.Kind.CREATE && step.kind() == Action.Kind.EDIT)
                || (other.kind() == Action.Kind.MOVE && other.detail().equals(step.path()));
    }

    private boolean touch(Action one, Action other) {
        return uses(one.path(), other.path()) || uses(other.path(), one.path());
    }

    /// Only code uses anything: a README just mentions it.
    private boolean uses(String user, String used) {
        Set<String> names = Stream.concat(Stream.of(NamedFiles.bareName(used)), declaredBy(used))
                .collect(toSet());
        return !reader.outline(user).declarations().isEmpty()
                && reader.text(user).stream().flatMap(Bearing::identifiers).anyMatch(names::contains);
    }

    private Stream<String> declaredBy(String path) {
        return reader.outline(path)
                .withMembers()
                .filter(each -> each.kind() == Declaration.Kind.FUNCTION || each.kind() == Declaration.Kind.TYPE)
                .map(Declaration::name);
    }
}
