package dev.precedent.engine.agent;

import dev.precedent.engine.api.Recaller;
import dev.precedent.engine.port.Vocabulary;
import dev.precedent.model.AgentId;
import dev.precedent.model.DecisionId;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Recall;
import dev.precedent.model.knowledge.Scored;
import dev.precedent.model.run.RunEvent;
import dev.precedent.prompt.Guidance;
import dev.precedent.prompt.NamedFiles;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/// What the project's knowledge offers to one run. A run without memory is offered nothing, though guards hold for it.
public record Memory(Job job) {
    private static final int MOST_RECALLED = 6;

    /// The share of the best score that another precedent needs, unless a person meant it. A small model mixes up all
    /// the rules that it is given.
    private static final double NEAR_BEST = 0.85;

    Guidance guidance(List<String> files) {
        List<DecisionId> binding =
                binding().map(rule -> rule.item().decisionId()).toList();
        return Scope.of(job, files).narrow(Guidance.within(recall(files), job.budget(), binding));
    }

    Guidance forImplement(List<String> files) {
        return job.commons().handout().guidance().orElseGet(() -> guidance(files));
    }

    /// Research's own choices of files that worked for tasks like this one.
    List<Scored<Decision>> earlierResearch() {
        return job.request().useMemory()
                ? job.commons()
                        .recaller()
                        .recall(new Recaller.Query(job.request().task(), List.of(), AgentId.RESEARCH, 1))
                        .follow()
                : List.of();
    }

    private Recall recall(List<String> files) {
        if (!job.request().useMemory()) {
            return Recall.NOTHING;
        }
        Recall recalled = recalled(job.commons(), job.task().inContext(), files);
        var follow = new LinkedHashMap<DecisionId, Scored<Decision>>();
        Stream.concat(binding(), recalled.follow().stream())
                .forEach(rule -> follow.putIfAbsent(rule.item().decisionId(), rule));
        return new Recall(List.copyOf(follow.values()), recalled.avoid(), recalled.patterns());
    }

    /// What recall has for a task. It needs no run, so that `eval --reach` can ask too.
    public static Recall recalled(Commons commons, String task, List<String> files) {
        Recall recalled = commons.recaller()
                .recall(new Recaller.Query(NamedFiles.withoutFolders(task), files, null, MOST_RECALLED));
        Set<String> doing = Job.doing(commons.vocabulary(), task, files);
        Predicate<Scored<Decision>> applies = each -> applies(each.item(), doing, commons.vocabulary());
        List<Scored<Decision>> follow =
                recalled.follow().stream().filter(applies).toList();
        double best = follow.stream().mapToDouble(Scored::score).max().orElse(0);
        return new Recall(
                follow.stream()
                        .filter(each ->
                                each.score() >= NEAR_BEST * best || each.item().isMeant())
                        .toList(),
                recalled.avoid().stream().filter(applies).toList(),
                recalled.patterns());
    }

    /// A run's decision is about one task, so it must share with this one more than the thing that both concern:
    /// rounding the button teaches nothing about making the button bold.
    private static boolean applies(Decision decision, Set<String> doing, Vocabulary vocabulary) {
        return decision.isTaught()
                || doing.isEmpty()
                || vocabulary
                        .terms(decision.statement().question() + " "
                                + decision.statement().chosen())
                        .stream()
                        .anyMatch(doing::contains);
    }

    /// The rules that hold whatever recall thinks of them.
    Stream<Scored<Decision>> binding() {
        Stream<Scored<Decision>> broken = job.trace().all(RunEvent.GuardBroken.class).stream()
                .flatMap(guard -> job.commons().index().decision(guard.decisionId()).stream())
                .map(rule -> new Scored<>(rule, 1, "An earlier attempt broke its guard"));
        Stream<Scored<Decision>> correction = Optional.ofNullable(job.request().retryOf()).stream()
                .flatMap(failed -> job.commons().ledger().corrections(failed).stream())
                .map(rule -> new Scored<>(rule, 1, "A correction that this run tries again with"));
        return Stream.concat(broken, correction).filter(rule -> rule.item().isCurrent());
    }
}
