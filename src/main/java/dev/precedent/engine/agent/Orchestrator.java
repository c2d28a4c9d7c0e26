package dev.precedent.engine.agent;

import dev.precedent.engine.port.Worktree;
import dev.precedent.model.AgentId;
import dev.precedent.model.run.RunEvent;
import dev.precedent.model.run.RunStatus;
import java.util.List;

/// Takes one task from its words to a verified change, or to an answer.
///
/// Each step first looks in the trace and skips what is there already, which is all that resuming takes.
public final class Orchestrator {
    private static final int MOST_ATTEMPTS = 3;

    private Orchestrator() {}

    /// Service faults and bad input are thrown. The model's mistakes are not: they end in a conclusion.
    public static Conclusion conduct(Job job) {
        try {
            return pipeline(job);
        } catch (UnusableReplies | Worktree.Refused e) {
            return new Conclusion(RunStatus.ERROR, String.valueOf(e.getMessage()), null);
        }
    }

    private static Conclusion pipeline(Job job) {
        job.journal()
                .record(
                        AgentId.ORCHESTRATOR,
                        new RunEvent.Started(job.model().name(), job.worktree().base()));
        RunEvent.Planned plan = new Planner(job).plan();
        if (!plan.edit()) {
            return new Answerer(job).answer();
        }
        List<String> files = new Researcher(job).research(plan);

        var experts = new Experts(job, plan);
        var implementer = new Implementer(job);
        var verifier = new Verifier(job);
        for (int attempt = implementer.restoreLastAttempt(); ; attempt++) {
            if (!implementer.hasMade(attempt)) {
                List<String> targets = attempt == 1 ? files : Findings.of(job).filesToRepair();
                experts.consultOn(targets);
                if (!implementer.attempt(attempt, targets)) {
                    return Findings.of(job).conclusion("Implement found nothing new to try.");
                }
            }
            verifier.verify(attempt, attempt < MOST_ATTEMPTS);
            Findings findings = Findings.of(job);
            if (!findings.needRepair() || attempt == MOST_ATTEMPTS) {
                return findings.conclusion("");
            }
        }
    }
}
