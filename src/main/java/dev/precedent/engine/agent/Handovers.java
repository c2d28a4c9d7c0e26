package dev.precedent.engine.agent;

import dev.precedent.engine.implement.Counsel;
import dev.precedent.model.AgentId;
import dev.precedent.model.DecisionId;
import dev.precedent.model.docs.Reading;
import dev.precedent.model.run.ImplementerKind;
import dev.precedent.model.run.Match;
import dev.precedent.prompt.Briefing;
import dev.precedent.prompt.Guidance;
import java.util.List;

/// Briefs Implement through one attempt, asking memory again for each file that it turns to.
final class Handovers implements Counsel {
    private final Job job;
    private final Agent agent;
    private final Experts experts;
    private final List<String> files;

    /// @param files those that Research chose
    Handovers(Job job, Agent agent, Experts experts, List<String> files) {
        this.job = job;
        this.agent = agent;
        this.experts = experts;
        this.files = files;
    }

    /// The built-in guide is about writing code, and would only slow a plan down.
    @Override
    public Briefing onTheTask() {
        return briefing(files, agent.hasProjectDocs() || job.profile().implementer() == ImplementerKind.TOOLS);
    }

    @Override
    public Briefing on(String path) {
        experts.consultOwnersOf(List.of(path));
        return briefing(List.of(path), true);
    }

    /// The precedents that Implement has been given in this run.
    List<DecisionId> cites() {
        return job.trace().of(AgentId.IMPLEMENT).matches().stream()
                .filter(match -> match.kind() == Match.Kind.FOLLOW)
                .map(match -> new DecisionId(match.id()))
                .distinct()
                .toList();
    }

    private Briefing briefing(List<String> paths, boolean withDocs) {
        Guidance guidance = new Memory(job).forImplement(paths);
        agent.offered(guidance);
        List<Reading> docs = withDocs ? agent.readAsStage(paths) : List.of();
        Scope scope = Scope.of(job, paths);
        var handover = Handover.of(job, docs, guidance.only(scope::holds));
        return new Briefing(
                agent.definition().role(),
                docs,
                handover.passages(),
                new CommitMessages(job).of(paths),
                handover.houseRules(),
                handover.advice(),
                scope.asides(guidance),
                handover.guidance());
    }
}
