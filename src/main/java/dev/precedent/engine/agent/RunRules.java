package dev.precedent.engine.agent;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.precedent.engine.api.Rules;
import dev.precedent.model.DecisionId;
import dev.precedent.model.RunId;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Recall;
import dev.precedent.model.knowledge.Scored;
import dev.precedent.model.run.RunEvent;
import dev.precedent.prompt.Guidance;
import dev.precedent.prompt.Task;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/// What the rulebook and the developer say to one run. A run without memory hears no rule, though guards hold for it.
record RunRules(Job job, Rules rules, RunKnowledge knowledge) {
    /// The rulebook's answer for these files, fitted to the model's budget.
    Guidance on(List<String> files) {
        Set<DecisionId> held = held();
        Recall answer =
                job.request().useMemory() ? rules.rulesFor(job.task().inContext(), files, held) : Recall.NOTHING;
        Guidance all =
                Guidance.within(answer, held, job.budget().rules(), job.budget().bindingRules());
        if (all.withheld().isEmpty() || job.budget().large()) {
            return all;
        }
        // A binding guard is enforced whether or not its rule was sent, so that rule is the first to make room.
        List<Scored<Decision>> unguardedFirst = answer.follow().stream()
                .sorted(Comparator.comparing(rule -> rule.item().golden()
                        && rule.item().curation().guard() != null
                        && !held.contains(rule.item().decisionId())))
                .toList();
        return Guidance.within(
                new Recall(unguardedFirst, answer.avoid(), answer.patterns()),
                held,
                job.budget().rules(),
                job.budget().bindingRules());
    }

    /// The files that a retry's corrections were about.
    List<String> correctedFiles() {
        return remarks().corrections().stream()
                .flatMap(rule -> rule.origin().files().stream())
                .toList();
    }

    List<String> steering() {
        return remarks().steering();
    }

    /// The task, followed by what was said of the last tries at it just for this once.
    Task steeredTask() {
        Task task = job.task();
        return new Task(
                Stream.concat(Stream.of(task.text()), steering().stream()).collect(joining("\n")), task.earlier());
    }

    private Set<DecisionId> held() {
        return Stream.concat(
                        job.trace().all(RunEvent.GuardBroken.class).stream().map(RunEvent.GuardBroken::decisionId),
                        remarks().corrections().stream().map(Decision::decisionId))
                .collect(toSet());
    }

    private RunKnowledge.Remarks remarks() {
        RunId failed = job.request().retryOf();
        return failed == null ? RunKnowledge.Remarks.NONE : knowledge.remarksOn(failed);
    }
}
