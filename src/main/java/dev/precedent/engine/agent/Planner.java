package dev.precedent.engine.agent;

import dev.precedent.model.AgentId;
import dev.precedent.model.run.RunEvent;
import dev.precedent.prompt.PlanPrompt;
import dev.precedent.prompt.TaskText;
import java.util.LinkedHashSet;
import java.util.List;

/// Chooses the experts. The model errs, so the router's expert always joins.
record Planner(Job job) {
    RunEvent.Planned plan() {
        return job.trace().last(RunEvent.Planned.class).orElseGet(() -> {
            RunEvent.Planned plan = job.task().need() == TaskText.Need.ANSWER ? question() : ask();
            job.journal().record(AgentId.ORCHESTRATOR, plan);
            return plan;
        });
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
