package dev.precedent.engine.agent;

import dev.precedent.model.AgentId;
import dev.precedent.model.run.RunEvent;
import dev.precedent.prompt.PlanPrompt;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;

/// Chooses the experts. The model errs, so the router's expert always joins.
record Planner(Job job) {
    RunEvent.Planned plan() {
        return job.trace().last(RunEvent.Planned.class).orElseGet(() -> {
            RunEvent.Planned plan = switch (job.task().need()) {
                case ANSWER -> question();
                case EDIT -> byNamedFiles().orElseGet(this::ask);
                case UNCLEAR -> ask();
            };
            job.journal().record(AgentId.ORCHESTRATOR, plan);
            return plan;
        });
    }

    /// A named file settles whose task it is. A slow model would spend seconds, and often add an expert that is no use.
    private Optional<RunEvent.Planned> byNamedFiles() {
        List<String> named = NamedFiles.in(job.task(), job.worktree().files()).existing();
        return named.isEmpty() || job.budget().isQuick()
                ? Optional.empty()
                : Optional.of(new RunEvent.Planned(
                        List.of(job.commons().router().route(job.request().task(), named)), true));
    }

    private RunEvent.Planned ask() {
        PlanPrompt.Plan chosen = new Voice(job, AgentId.ORCHESTRATOR)
                .ask(PlanPrompt.of(job.templates(), job.roster().experts(), job.task()));
        if (!chosen.edit()) {
            return question();
        }
        var experts = new LinkedHashSet<AgentId>();
        experts.add(job.commons().router().route(job.request().task(), List.of()));
        experts.addAll(chosen.experts());
        return new RunEvent.Planned(List.copyOf(experts), true);
    }

    private static RunEvent.Planned question() {
        return new RunEvent.Planned(List.of(), false);
    }
}
