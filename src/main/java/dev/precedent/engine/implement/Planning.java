package dev.precedent.engine.implement;

import static java.util.stream.Collectors.toSet;

import dev.precedent.model.code.Symbol;
import dev.precedent.model.project.ProjectConfig;
import dev.precedent.model.run.Action;
import dev.precedent.model.run.Need;
import dev.precedent.model.run.RunEvent;
import dev.precedent.prompt.Identifiers;
import dev.precedent.prompt.PlanPrompt;
import dev.precedent.prompt.Survey;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/// Gets a plan from the model, and holds each of its steps to the repository before any is taken.
record Planning(Assignment work, Workbench bench) {
    private static final int MOST_SEARCHES = 2;
    private static final int FILES_FROM_A_SEARCH = 4;

    /// The last plan stands even if it has a flaw, with a warning: its sound steps are worth taking, and the model may
    /// be right about the others.
    PlanPrompt.Plan plan() {
        PlanPrompt prompt = prompt(work.need());
        var searched = new ArrayList<String>();
        String refusal = "";
        for (int searches = 0, refusals = 0; ; ) {
            Survey survey = new Surveyor(work, bench.reader()).survey(searched);
            PlanPrompt.Plan plan = work.model()
                    .ask(prompt.of(searches < MOST_SEARCHES ? survey : survey.withoutSearch(), refusal)
                            .varied(refusals));
            List<Action> wanted = plan.steps().stream()
                    .filter(step -> step.kind() == Action.Kind.SEARCH)
                    .toList();
            if (!wanted.isEmpty()) {
                wanted.stream()
                        .filter(search -> bench.search(search.detail()).done())
                        .forEach(search ->
                                searched.addAll(bench.reader().filesWith(search.detail(), FILES_FROM_A_SEARCH)));
                // With no new file in it, the same prompt would get the same search.
                searches = survey.files().containsAll(searched) ? MOST_SEARCHES : searches + 1;
                continue;
            }
            boolean warned = refusals > 0;
            List<Action> proposed = merged(plan.steps().stream()
                    .filter(step -> !isIdle(step))
                    .map(step -> warned ? asEditIfItExists(step) : step)
                    .toList());
            List<Action> steps = withoutPaddingRenames(proposed);
            Optional<String> invented = inventedName(steps);
            if (invented.isPresent()) {
                // The task was likely misread, and its samples would mislead again.
                prompt = prompt(Need.FEATURE);
            }
            refusal = invented.or(() -> flaw(steps)).orElse("");
            if (refusal.isEmpty() || ++refusals == ModelCalls.TRIES) {
                if (!refusal.isEmpty()) {
                    work.model().record(new RunEvent.Noted("The model kept to a doubtful plan: " + refusal, true));
                }
                return plan.with(new Padding(work, bench.reader(), searched).removedFrom(withoutMovesToFolders(steps)));
            }
            work.model().record(new RunEvent.Noted("The plan was refused: " + refusal, false));
        }
    }

    /// A model that still creates a file after hearing that it exists means to add something to it.
    private Action asEditIfItExists(Action step) {
        return step.kind() == Action.Kind.CREATE
                        && !work.spared().test(step.path())
                        && !step.path().equals(ProjectConfig.FILE_NAME)
                        && bench.reader().text(step.path()).isPresent()
                ? Action.of(Action.Kind.EDIT, step.path(), step.detail())
                : step;
    }

    /// The file would take the folder's name for its own.
    private List<Action> withoutMovesToFolders(List<Action> steps) {
        List<Action> misplaced = steps.stream()
                .filter(step -> step.kind() == Action.Kind.MOVE && step.symbol().isEmpty())
                .filter(step -> extension(step.detail()).isEmpty()
                        && !extension(step.path()).isEmpty()
                        && !work.named().contains(step.detail()))
                .toList();
        misplaced.forEach(step -> bench.refuse(step, "that is a folder's path, and no file's"));
        return steps.stream().filter(step -> !misplaced.contains(step)).toList();
    }

    private PlanPrompt prompt(Need need) {
        return new PlanPrompt(
                work.templates(),
                samples(need),
                work.advice().onTheTask(),
                new WorkDone(bench.actions()).before("", work.budget().references()),
                work.task(),
                work.failure());
    }

    /// Beside a move or a delete, a made-up rename is no sign of a misread task, and the rest can stand.
    private List<Action> withoutPaddingRenames(List<Action> steps) {
        boolean structural =
                steps.stream().anyMatch(step -> step.kind() == Action.Kind.MOVE || step.kind() == Action.Kind.DELETE);
        List<Action> padding = steps.stream()
                .filter(step -> structural && inventedName(List.of(step)).isPresent())
                .toList();
        padding.forEach(step -> work.model()
                .record(new RunEvent.Noted(
                        "The model planned to %s, which was not done: the task has no such name."
                                .formatted(step.inWords()),
                        true)));
        return steps.stream().filter(step -> !padding.contains(step)).toList();
    }

    /// A small model that takes an edit for a rename makes the new name up.
    private Optional<String> inventedName(List<Action> steps) {
        Set<String> given = Identifiers.in(work.task().inContext()).collect(toSet());
        return steps.stream()
                .filter(step ->
                        step.kind() == Action.Kind.RENAME && !work.budget().large())
                .filter(step -> !given.contains(Symbol.bare(step.detail())))
                .findFirst()
                .map(step -> "the task asks for no rename to `%s`. Edit instead.".formatted(step.detail()));
    }

    /// A small model copies whatever samples it has, so it gets only those of its task's kind.
    private List<Need> samples(Need need) {
        List<Need> all = List.of(Need.RENAME, Need.MOVE, Need.DELETE, Need.FEATURE);
        return work.budget().large()
                ? all
                : List.of(all.contains(need) && work.failure().isEmpty() ? need : Need.FEATURE);
    }

    /// Whether it would leave a thing where it is, or delete what is not there.
    private boolean isIdle(Action step) {
        return !step.writes()
                && (step.detail().equals(step.kind() == Action.Kind.RENAME ? step.symbol() : step.path())
                        || (step.kind() == Action.Kind.DELETE
                                && bench.reader().obstacle(step.path()).isEmpty()
                                && bench.reader().text(step.path()).isEmpty()));
    }

    /// Each file is written once, under the path that it has by then. A move has removed the old file already.
    private static List<Action> merged(List<Action> steps) {
        var merged = new ArrayList<Action>();
        var movedTo = new HashMap<String, String>();
        var writeOf = new HashMap<String, Integer>();
        for (Action given : steps) {
            if (given.kind() == Action.Kind.DELETE && given.symbol().isEmpty() && movedTo.containsKey(given.path())) {
                continue;
            }
            String path = given.kind() == Action.Kind.CREATE
                    ? given.path()
                    : movedTo.getOrDefault(given.path(), given.path());
            var step = new Action(given.kind(), path, given.symbol(), given.detail());
            Integer earlier = step.writes() ? writeOf.putIfAbsent(path, merged.size()) : writeOf.remove(path);
            if (step.writes() && earlier != null) {
                Action first = merged.get(earlier);
                merged.set(earlier, Action.of(first.kind(), path, first.detail() + "; " + step.detail()));
            } else {
                merged.add(step);
            }
            if (step.kind() == Action.Kind.MOVE && step.symbol().isEmpty()) {
                movedTo.put(given.path(), step.detail());
            }
        }
        return merged;
    }

    private static String extension(String path) {
        return path.replaceFirst("^.*/", "").replaceFirst("^.*\\.|^[^.]*$", "");
    }

    private Optional<String> flaw(List<Action> steps) {
        var files = new HashSet<>(bench.reader().worktree().files());
        var deleted = new HashSet<String>();
        for (Action step : steps) {
            boolean movesAFile =
                    step.kind() == Action.Kind.MOVE && step.symbol().isEmpty();
            String target = step.kind() == Action.Kind.MOVE ? step.detail() : step.path();
            if ((step.kind() == Action.Kind.CREATE || movesAFile) && files.contains(target)) {
                return Optional.of("%s exists already.".formatted(target));
            }
            if (movesAFile
                    && !work.named().contains(target)
                    && !extension(target).equals(extension(step.path()))) {
                return Optional.of(
                        "%s is no path for %s. Give its folders and its whole name.".formatted(target, step.path()));
            }
            if (deleted.contains(step.path())
                    && step.kind() != Action.Kind.CREATE
                    && step.kind() != Action.Kind.REVERT) {
                return Optional.of("it would %s after deleting that file.".formatted(step.inWords()));
            }
            // What the developer named is refused to the developer: another plan would only change the wrong file.
            Optional<String> obstacle = files.contains(target) || work.named().contains(target)
                    ? Optional.empty()
                    : bench.reader().obstacle(target);
            if (obstacle.isPresent()) {
                return obstacle;
            }
            files.add(target);
            if (movesAFile
                    || (step.kind() == Action.Kind.DELETE && step.symbol().isEmpty())) {
                files.remove(step.path());
                deleted.add(step.path());
            }
        }
        return Optional.empty();
    }
}
