package dev.precedent.model.run;

import static java.util.stream.Collectors.groupingBy;

import dev.precedent.model.AgentId;
import dev.precedent.model.knowledge.Judge;
import dev.precedent.model.knowledge.Mark;
import dev.precedent.model.knowledge.Outcome;
import dev.precedent.model.knowledge.Result;
import dev.precedent.model.knowledge.Subject;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/// How the stages' own work has turned out, each by what was its job.
public final class StageWork {
    /// How many of the latest runs it is told from.
    public static final int LATEST_RUNS = 200;

    private StageWork() {}

    /// A mark for each judged run that says something of the stage, oldest first.
    public static List<Mark> of(AgentId stage, Collection<RunSummary> runs, Collection<Outcome> verdicts) {
        Map<Subject, List<Outcome>> bySubject = verdicts.stream().collect(groupingBy(Outcome::subject));
        return runs.stream()
                .filter(run -> !run.changedFiles().isEmpty() && !run.request().isByHand())
                .flatMap(run -> Outcome.strongest(bySubject.getOrDefault(Subject.of(run.runId()), List.of()).stream())
                        .flatMap(verdict -> succeeded(stage, run, verdict))
                        .map(succeeded -> new Mark(run.createdAt(), succeeded))
                        .stream())
                .sorted(Comparator.comparing(Mark::at))
                .toList();
    }

    /// Research is right when the change is made where it said, and Verify when a person agrees with it.
    private static Optional<Boolean> succeeded(AgentId stage, RunSummary run, Outcome verdict) {
        boolean worked = verdict.result() == Result.SUCCESS;
        if (stage.equals(AgentId.RESEARCH)) {
            return run.startFiles().isEmpty()
                    ? Optional.empty()
                    : Optional.of(!Collections.disjoint(run.startFiles(), run.changedFiles()));
        }
        if (stage.equals(AgentId.VERIFY)) {
            return verdict.judge() == Judge.CHECKS || run.status() == RunStatus.UNVERIFIED
                    ? Optional.empty()
                    : Optional.of(worked == (run.status() == RunStatus.VERIFIED));
        }
        return stage.equals(AgentId.IMPLEMENT) ? Optional.of(worked) : Optional.empty();
    }
}
