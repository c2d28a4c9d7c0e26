package dev.precedent.engine.agent;

import dev.precedent.model.AgentId;
import dev.precedent.model.diff.Diff;
import dev.precedent.model.knowledge.Statement;
import dev.precedent.model.run.RunEvent;
import dev.precedent.prompt.Parsed;
import dev.precedent.prompt.Request;
import dev.precedent.prompt.Templates;
import dev.precedent.prompt.VerifyPrompt;

/// Runs the guards and the checks. Only they decide: the model may put a failure into words, and no more.
record Verifier(Job job, Spawner spawner, GuardCheck guards, Templates templates) {
    private static final int MOST_VIOLATIONS = 5;

    /// Records what it finds, for [Findings] to read.
    void verify(int attempt, boolean mayRetry) {
        if (job.trace().isTried()) {
            return;
        }
        if (job.trace()
                .of(AgentId.VERIFY)
                .last(RunEvent.Spawned.class)
                .filter(spawned -> spawned.attempt() == attempt)
                .isPresent()) {
            // Its process died halfway. Stating the change again sets that half aside.
            job.journal()
                    .record(
                            AgentId.IMPLEMENT,
                            new RunEvent.Edited(attempt, job.trace().diff()));
        }
        tryOut(attempt, mayRetry);
    }

    /// Goes back to an earlier change, and tries that again.
    void reinstate(int attempt, String diff) {
        job.worktree().restore(diff);
        job.journal().record(AgentId.IMPLEMENT, new RunEvent.Edited(attempt, diff));
        tryOut(attempt, false);
    }

    private void tryOut(int attempt, boolean mayRetry) {
        Agent agent = spawner.spawn(AgentId.VERIFY, attempt, "Tries the change against the guards and the checks");
        agent.think("Trying the guards");
        guards.run(agent, attempt);
        String diff = job.trace().diff();
        Diff change = Diff.parse(diff);
        job.reader().dangling().stream()
                .limit(MOST_VIOLATIONS)
                .forEach(dangling -> agent.record(new RunEvent.LeftDangling(dangling)));
        new Checks(job, agent).runOn(attempt, diff);

        Findings findings = Findings.of(job);
        if (job.request().isByHand()) {
            agent.complete(findings.hold());
            return;
        }
        String reasoning = (findings.needRepair() && mayRetry && job.budget().large()) || agent.hasProjectDocs()
                ? remark(agent, change, findings)
                : findings.summary();
        String chosen = (findings.hold() ? "Accept: " : "Reject: ") + findings.summary();
        agent.report(new Statement(job.task().question("Does the change for “%s” hold?"), chosen, reasoning));
        agent.complete(findings.hold());
    }

    private String remark(Agent agent, Diff change, Findings findings) {
        boolean failed = !findings.hold();
        Request<String> request = VerifyPrompt.of(
                templates,
                agent.definition(),
                agent.readAsStage(change.paths()),
                job.task(),
                change,
                failed ? findings.feedback() : findings.summary(),
                failed,
                job.budget());
        return agent.model().askOnce(request) instanceof Parsed.Usable<String>(String remark)
                ? remark
                : findings.summary();
    }
}
