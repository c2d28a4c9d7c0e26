package dev.precedent.eval;

import static java.util.Objects.requireNonNullElse;

import dev.precedent.learning.guard.Guards;
import dev.precedent.model.Id;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.diff.ChangedFile;
import dev.precedent.model.diff.Diff;
import dev.precedent.model.eval.Case;
import dev.precedent.model.eval.HiddenCheck;
import dev.precedent.model.eval.Sources;
import dev.precedent.model.eval.Suite;
import dev.precedent.model.eval.Teaching;
import dev.precedent.model.knowledge.Guard;
import dev.precedent.model.knowledge.GuardedRule;
import dev.precedent.model.knowledge.Memories;
import dev.precedent.model.knowledge.Outcome;
import dev.precedent.model.knowledge.Result;
import dev.precedent.model.run.RunEvent;
import dev.precedent.model.run.RunSummary;
import dev.precedent.model.run.Trace;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/// Turns a project's judged runs into cases. Nobody wrote hidden checks for them, so those are drawn from what is
/// known, and none is kept that the accepted change would fail.
final class Replays {
    private static final int MOST_RUNS_READ = 1_000;

    private final ProjectParts project;
    private final List<Judged> judged;

    private record Judged(RunSummary run, Outcome verdict, Trace trace, Diff change) {
        boolean worked() {
            return verdict.result() == Result.SUCCESS;
        }
    }

    Replays(ProjectParts project) {
        this.project = project;
        judged = project.runs().list(0, MOST_RUNS_READ).stream()
                .filter(run -> run.status().isJudgeable() && !run.changedFiles().isEmpty())
                .flatMap(run -> project.archive().verdictOn(run.runId()).stream()
                        .map(verdict -> {
                            var trace = new Trace(project.runs().events(run.runId()));
                            return new Judged(run, verdict, trace, Diff.parse(trace.diff()));
                        }))
                .toList();
    }

    /// A retry is no case of its own: its memory holds the answer to that very task.
    Suite latest(int count) {
        List<Guard> golden = project.knowledge().guarded().stream()
                .filter(GuardedRule::binding)
                .map(GuardedRule::guard)
                .toList();
        List<Guard> bans = judged.stream()
                .flatMap(each -> drawnFrom(each).stream())
                .filter(guard -> guard.kind() == Guard.Kind.FORBIDDEN)
                .toList();
        List<Case> cases = judged.stream()
                .filter(each -> each.run().request().retryOf() == null)
                .limit(count)
                .map(each -> caseOf(
                        each,
                        Stream.of(golden.stream(), bans.stream(), drawnFrom(each).stream())
                                .flatMap(guards -> guards)
                                .distinct()
                                .toList()))
                .toList();
        if (cases.isEmpty()) {
            throw PrecedentException.notFound(
                    "This project has no run to replay. Give a run that changed files a Worked or Failed verdict first.");
        }
        return new Suite(
                "Past runs of " + project.session().project().name(),
                "Each from the files and the memory that it started with.",
                null,
                cases,
                true);
    }

    private Case caseOf(Judged past, List<Guard> guards) {
        RunSummary run = past.run();
        List<HiddenCheck> hidden = hidden(past, guards);
        Memories memories = project.archive().before(run.createdAt());
        String base = past.trace()
                .last(RunEvent.Started.class)
                .map(RunEvent.Started::base)
                .orElse("");
        return new Case(
                run.runId().abbreviated(),
                Id.derivedValue(run.runId().value(), hidden.toString(), memories.fingerprint()),
                new Case.Labels("other", past.worked() ? "worked" : "failed", false),
                new Sources.Past(project.session().project().root(), base, run.createdAt()),
                run.request().task(),
                List.of(),
                hidden,
                List.of(new Teaching.Remembered(memories)),
                new Case.Key("", "", "", requireNonNullElse(past.verdict().note(), ""), Map.of(), Map.of()));
    }

    private List<HiddenCheck> hidden(Judged past, List<Guard> guards) {
        Optional<Judged> accepted = accepted(past);
        var hidden = new ArrayList<HiddenCheck>();
        hidden.add(new HiddenCheck.Touches(
                accepted.map(each -> each.change().paths()).orElse(List.of())));
        accepted.orElse(past).trace().checks().stream()
                .filter(checked -> checked.result().passed() || (accepted.isEmpty() && !checked.failedBefore()))
                .forEach(checked ->
                        hidden.add(new HiddenCheck.OwnCheck(checked.result().command())));
        guards.stream()
                .filter(guard -> accepted.stream()
                        .allMatch(each -> Guards.violations(
                                        guard,
                                        ChangedFile.shownBy(each.change()),
                                        project.session().parsers())
                                .isEmpty()))
                .forEach(guard -> hidden.add(new HiddenCheck.Guarded(guard)));
        List<String> rejected = new ArrayList<>(Grader.addedLines(past.change()));
        accepted.ifPresent(each -> rejected.removeAll(Grader.addedLines(each.change())));
        if (!rejected.isEmpty()) {
            hidden.add(new HiddenCheck.Unlike(List.copyOf(rejected)));
        }
        return List.copyOf(hidden);
    }

    /// The run itself if it worked, or else the retry of it, or of its retry, that did.
    private Optional<Judged> accepted(Judged past) {
        return past.worked()
                ? Optional.of(past)
                : judged.stream()
                        .filter(later -> past.run()
                                        .runId()
                                        .equals(later.run().request().retryOf())
                                && later.run().createdAt().isAfter(past.run().createdAt()))
                        .flatMap(retry -> accepted(retry).stream())
                        .findFirst();
    }

    private Optional<Guard> drawnFrom(Judged past) {
        return project.knowledge().remarksOn(past.run().runId()).corrections().stream()
                .flatMap(correction -> Stream.ofNullable(correction.curation().guard()))
                .map(guard -> guard.with(Guard.Making.WRITTEN))
                .findFirst();
    }
}
