package dev.precedent.engine.agent;

import dev.precedent.engine.port.Checkout;
import dev.precedent.engine.port.Syntax;
import dev.precedent.learning.guard.DiffJudge;
import dev.precedent.learning.guard.Excuses;
import dev.precedent.model.AgentId;
import dev.precedent.model.DecisionId;
import dev.precedent.model.Words;
import dev.precedent.model.diff.ChangedFile;
import dev.precedent.model.diff.Diff;
import dev.precedent.model.knowledge.Judgement;
import dev.precedent.model.run.RunEvent;
import java.util.HashMap;
import java.util.List;
import java.util.stream.Stream;

/// Verify's first step: it makes the guards' rewrites, and records which guards the change then breaks.
record GuardCheck(Job job, RunKnowledge knowledge, Checkout checkout, Syntax syntax) {
    private static final int MOST_FOR_A_RULE = 5;

    void run(Agent agent, int attempt) {
        var judge = new DiffJudge(knowledge.guarded(), syntax, Excuses.EARLIER);
        List<Judgement.Breach> mended = rewrite(judge, agent, attempt);
        Judgement judgement = judge.judge(files());
        var shown = new HashMap<DecisionId, Integer>();
        for (Judgement.Breach breach : Stream.concat(judgement.violations().stream(), judgement.faults().stream())
                .toList()) {
            if (shown.merge(breach.rule().decisionId(), 1, Integer::sum) <= MOST_FOR_A_RULE) {
                agent.record(RunEvent.GuardBroken.of(attempt, breach));
            }
        }
        List<DecisionId> caught = Stream.concat(mended.stream(), judgement.violations().stream())
                .map(breach -> breach.rule().decisionId())
                .toList();
        if (!caught.isEmpty()) {
            knowledge.caught(job.id(), caught);
        }
    }

    private List<Judgement.Breach> rewrite(DiffJudge judge, Agent agent, int attempt) {
        List<DiffJudge.Fix> fixes =
                files().stream().flatMap(file -> judge.fix(file).stream()).toList();
        if (fixes.isEmpty()) {
            return List.of();
        }
        fixes.forEach(fix -> job.worktree().write(fix.path(), fix.text()));
        String diff = job.worktree().diff();
        if (diff.isEmpty()) {
            // A rewrite that undoes the whole change leaves the task undone, which is for Implement to mend.
            job.worktree().restore(job.trace().diff());
            return List.of();
        }
        job.worktree().restore(diff);
        List<Judgement.Breach> mended =
                fixes.stream().flatMap(fix -> fix.mended().stream()).toList();
        mended.stream()
                .limit(MOST_FOR_A_RULE)
                .forEach(breach -> agent.record(new RunEvent.Noted(
                        "A guard rewrote `%s` at %s, for the rule “%s”."
                                .formatted(
                                        breach.where().detail(),
                                        breach.where().place(),
                                        Words.shorten(breach.rule().words(), 160)),
                        true)));
        checkout.markAsOwn(job.id(), diff);
        job.journal().record(AgentId.IMPLEMENT, new RunEvent.Edited(attempt, diff));
        return mended;
    }

    private List<ChangedFile> files() {
        return ChangedFile.of(
                Diff.parse(job.trace().diff()),
                job.worktree().original()::text,
                job.worktree().current()::text);
    }
}
