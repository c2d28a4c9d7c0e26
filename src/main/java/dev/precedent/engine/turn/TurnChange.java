package dev.precedent.engine.turn;

import static java.util.stream.Collectors.toSet;

import dev.precedent.engine.check.FileChecker;
import dev.precedent.engine.check.KnownRules;
import dev.precedent.engine.port.FileHistory;
import dev.precedent.engine.port.LocalChanges;
import dev.precedent.learning.guard.DiffJudge;
import dev.precedent.learning.guard.Excuses;
import dev.precedent.model.code.Parsers;
import dev.precedent.model.diff.ChangedFile;
import dev.precedent.model.diff.Diff;
import dev.precedent.model.diff.FileDiff;
import dev.precedent.model.knowledge.Judgement;
import dev.precedent.model.turn.Turn;
import java.time.Instant;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/// What one turn changed: the difference between the files as it found them and as they are, less what another agent
/// wrote meanwhile and what came with a pull or a checkout.
record TurnChange(Turn turn, FileHistory history, List<String> broughtIn, LocalChanges.Changeset files) {
    private static final int MOST_KEPT = 200;

    /// @param others the paths that others, and not this session, have written since the turn began
    static TurnChange of(Turn turn, FileHistory history, Set<String> others) {
        String now = turn.latest().tree();
        Instant start = Instant.ofEpochMilli(turn.startedMillis());
        List<String> broughtIn = history.broughtIn(turn.base(), turn.latest(), start);
        List<List<ChangedFile>> sinceEach =
                broughtIn.stream().map(commit -> history.between(commit, now)).toList();
        List<Set<String>> differing = sinceEach.stream()
                .map(changed -> changed.stream().map(ChangedFile::path).collect(toSet()))
                .toList();
        List<ChangedFile> changed = history.between(turn.base().tree(), now);
        // A file that is no longer ignored seems new, and Undo would delete it.
        boolean unignores = changed.stream().anyMatch(file -> file.oldPath().endsWith(".gitignore"));
        List<ChangedFile> own = changed.stream()
                .filter(file -> !others.contains(file.path())
                        && differing.stream().allMatch(paths -> paths.contains(file.path())))
                .filter(file -> !(unignores
                        && file.kind() == FileDiff.Kind.CREATED
                        && history.existedBefore(file.path(), start)))
                .toList();
        return new TurnChange(turn, history, broughtIn, new LocalChanges.Changeset(own, sinceEach, Optional.empty()));
    }

    TurnChange only(Collection<String> paths) {
        return new TurnChange(
                turn,
                history,
                broughtIn,
                new LocalChanges.Changeset(
                        files.files().stream()
                                .filter(file -> paths.contains(file.path()))
                                .toList(),
                        files.merged(),
                        files.baseRules()));
    }

    /// The binding ones first, and with the rules file as the turn found it too.
    Judgement judge(KnownRules known, Parsers parsers, Set<String> refusedExcuses) {
        if (files.files().isEmpty()) {
            return new Judgement(List.of(), List.of(), 0, 0);
        }
        List<String> bases = Stream.of(turn.base().tree(), turn.base().head())
                .flatMap(tree -> history.rulesIn(tree).stream())
                .toList();
        Judgement whole = FileChecker.judge(
                new DiffJudge(known.guards(bases), parsers, new Excuses(false, refusedExcuses)), files);
        return new Judgement(
                whole.violations().stream()
                        .sorted(Comparator.comparing(breach -> !breach.rule().binding()))
                        .limit(MOST_KEPT)
                        .map(Judgement.Breach::masked)
                        .toList(),
                whole.faults(),
                whole.guards(),
                whole.files());
    }

    Turn.Round asARound(List<Judgement.Breach> broken) {
        Set<String> paths = files.files().stream().map(ChangedFile::path).collect(toSet());
        String diff = paths.isEmpty()
                ? ""
                : history.diff(
                        Stream.concat(Stream.of(turn.base().tree()), broughtIn.stream())
                                .toList(),
                        turn.latest().tree(),
                        paths);
        Set<String> shown = Set.copyOf(Diff.parse(diff).paths());
        return new Turn.Round(
                diff,
                paths.stream()
                        .filter(path -> !shown.contains(path))
                        .sorted()
                        .limit(MOST_KEPT)
                        .toList(),
                broken,
                turn.latestMillis());
    }
}
