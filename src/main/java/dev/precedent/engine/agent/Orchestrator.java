package dev.precedent.engine.agent;

import dev.precedent.engine.implement.UnusableReplies;
import dev.precedent.engine.port.LanguageModel;
import dev.precedent.engine.port.Worktree;
import dev.precedent.model.AgentId;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.run.RunEvent;
import dev.precedent.model.run.RunStatus;
import java.util.List;
import java.util.Optional;

/// Takes one task from its words to a verified change, or to an answer.
///
/// Each step first looks in the trace and skips what is there already, which is all that resuming takes.
record Orchestrator(
        Job job,
        Planner planner,
        Answerer answerer,
        Researcher researcher,
        Experts experts,
        Attempts attempts,
        Verifier verifier) {
    private static final int MOST_ATTEMPTS = 3;

    /// Service faults and bad input are thrown. The model's mistakes are not: they end in a conclusion.
    Conclusion conduct() {
        try {
            return pipeline();
        } catch (UnusableReplies | Worktree.Refused e) {
            return new Conclusion(RunStatus.ERROR, String.valueOf(e.getMessage()), null);
        } catch (LanguageModel.PromptTooLong e) {
            throw PrecedentException.badInput(String.valueOf(e.getMessage()));
        }
    }

    private Conclusion pipeline() {
        job.journal()
                .record(
                        AgentId.ORCHESTRATOR,
                        new RunEvent.Started(job.model().name(), job.worktree().base()));
        if (!planner.plan().edit()) {
            return answerer.answer();
        }
        List<String> files = researcher.research();
        int first = attempts.restore();
        experts.consultOnTheTask(files);

        // A repair that only a guard on trial asked for must not cost a change that held.
        Optional<String> held = Optional.empty();
        for (int attempt = first; ; attempt++) {
            Optional<Conclusion> nothingNew =
                    attempts.hasMade(attempt) ? Optional.empty() : attempts.make(attempt, files);
            if (nothingNew.isPresent() && (held.isEmpty() || Findings.of(job).hold())) {
                return nothingNew.get();
            }
            verifier.verify(attempt, attempt < MOST_ATTEMPTS);
            Findings findings = Findings.of(job);
            if (nothingNew.isPresent() || !findings.needRepair() || attempt == MOST_ATTEMPTS) {
                if (findings.hold() || held.isEmpty()) {
                    return findings.conclusion("");
                }
                verifier.reinstate(attempt, held.get());
                return Findings.of(job).conclusion("The repair did not hold, so this is the change from before it.");
            }
            held = findings.hold() ? Optional.of(job.trace().diff()) : held;
        }
    }
}
