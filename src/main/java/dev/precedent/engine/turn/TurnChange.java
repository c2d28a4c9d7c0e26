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
record TurnChange(Turn turn, FileHistory history, LocalChanges.Changeset files) {
    private static final int MOST_KEPT = 200;

    /// @param others the paths that other sessions, and not this one, have written since the turn began
    static TurnChange of(Turn turn, FileHistory history, Set<String> others) {
        String now = turn.latest().tree();
        Optional<List<ChangedFile>> sinceUpstream = history.broughtIn(
                        turn.base(), turn.latest(), Instant.ofEpochMilli(turn.startedMillis()))
                .map(commit -> history.between(commit, now));
        Optional<Set<String>> notUpstream = sinceUpstream.map(
                changed -> changed.stream().map(ChangedFile::path).collect(toSet()));
        List<ChangedFile> own = history.between(turn.base().tree(), now).stream()
                .filter(file -> !others.contains(file.path())
                        && notUpstream.map(paths -> paths.contains(file.path())).orElse(true))
                .toList();
        return new TurnChange(
                turn,
                history,
                new LocalChanges.Changeset(own, sinceUpstream.stream().toList(), Optional.empty()));
    }

    TurnChange only(Collection<String> paths) {
        return new TurnChange(
                turn,
                history,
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

    String diff() {
        return files.files().isEmpty()
                ? ""
                : history.diff(
                        turn.base().tree(),
                        turn.latest().tree(),
                        files.files().stream().map(ChangedFile::path).collect(toSet()));
    }
}
