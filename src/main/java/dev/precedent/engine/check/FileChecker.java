package dev.precedent.engine.check;

import static java.util.stream.Collectors.toSet;

import dev.precedent.engine.api.Checker;
import dev.precedent.engine.port.LocalChanges;
import dev.precedent.engine.port.RuleFiles;
import dev.precedent.engine.port.TurnFiles;
import dev.precedent.learning.guard.DiffJudge;
import dev.precedent.learning.guard.Excuses;
import dev.precedent.model.Cancelled;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.code.Parsers;
import dev.precedent.model.diff.ChangedFile;
import dev.precedent.model.diff.LineSelection;
import dev.precedent.model.knowledge.Catch;
import dev.precedent.model.knowledge.Judgement;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;

/// Judges by the guards that the store last published, the repository's rules file, and that file as the base has it.
public record FileChecker(LocalChanges changes, RuleFiles files, TurnFiles turns, Parsers parsers) implements Checker {
    @Override
    public Checked check(LineSelection selection, Mode mode) {
        boolean fix = mode == Mode.FIX;
        if (fix && selection.kind() == LineSelection.Kind.STAGED) {
            throw PrecedentException.badInput(
                    "Rewrites go into your files, not the index. Run `precedent check --fix`, then stage them.");
        }
        // Git is asked while the rules are read.
        var selecting = new FutureTask<>(() -> changes.select(selection));
        Thread.startVirtualThread(selecting);
        var known = new KnownRules(files, parsers, changes.marks(), true);
        LocalChanges.Changeset change = selected(selecting);
        var judge = new DiffJudge(
                selection.kind() == LineSelection.Kind.ALL
                        ? known.guardsAsTheyStand()
                        : known.guards(change.baseRules().stream().toList()),
                parsers,
                new Excuses(mode != Mode.FOR_AN_AGENT, turns.refusedExcuses()));
        var warnings = new ArrayList<>(known.warnings());
        List<Judgement.Breach> fixed = fix ? fix(judge, change, warnings) : List.of();
        Judgement judgement = judge(judge, fixed.isEmpty() ? change : changes.select(selection));
        if (selection.kind() != LineSelection.Kind.ALL) {
            known.project()
                    .ifPresent(id -> files.noteCatches(
                            id,
                            Stream.concat(fixed.stream(), judgement.violations().stream())
                                    .map(Catch::of)
                                    .toList()));
        }
        return new Checked(
                new Judgement(
                        masked(judgement.violations()), judgement.faults(), judgement.guards(), judgement.files()),
                masked(fixed),
                List.copyOf(warnings));
    }

    /// A merge answers only for the lines that none of its parents has.
    public static Judgement judge(DiffJudge judge, LocalChanges.Changeset change) {
        Judgement whole = judge(judge, change.files());
        List<Judgement.Breach> violations = whole.violations();
        for (List<ChangedFile> fromParent : change.merged()) {
            Set<String> also = judge(judge, fromParent).violations().stream()
                    .map(Judgement.Breach::key)
                    .collect(toSet());
            violations = violations.stream()
                    .filter(breach -> also.contains(breach.key()))
                    .toList();
        }
        return new Judgement(violations, whole.faults(), whole.guards(), whole.files());
    }

    private static Judgement judge(DiffJudge judge, List<ChangedFile> changed) {
        return judge.sum(changed.parallelStream().map(judge::judge).toList());
    }

    private List<Judgement.Breach> fix(DiffJudge judge, LocalChanges.Changeset change, List<String> warnings) {
        Set<String> broken = judge(judge, change).violations().stream()
                .map(breach -> breach.where().path())
                .collect(toSet());
        var fixed = new ArrayList<Judgement.Breach>();
        for (ChangedFile file : change.files()) {
            Optional<String> old = broken.contains(file.path()) ? file.after().get() : Optional.empty();
            old.flatMap(_ -> judge.fix(file)).ifPresent(fix -> {
                try {
                    changes.rewrite(fix.path(), old.orElseThrow(), fix.text());
                    fixed.addAll(fix.mended());
                } catch (PrecedentException e) {
                    warnings.add("Not rewritten: " + e.getMessage());
                }
            });
        }
        return fixed;
    }

    private static List<Judgement.Breach> masked(List<Judgement.Breach> breaches) {
        return breaches.stream().map(Judgement.Breach::masked).toList();
    }

    private static LocalChanges.Changeset selected(Future<LocalChanges.Changeset> selecting) {
        try {
            return selecting.get();
        } catch (InterruptedException e) {
            selecting.cancel(true);
            throw Cancelled.by(e);
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RuntimeException failure ? failure : new IllegalStateException(e);
        }
    }
}
