package dev.precedent.ui.run.graph;

import dev.precedent.model.AgentId;
import dev.precedent.model.run.AgentTrace;
import dev.precedent.model.run.RunEvent;
import dev.precedent.model.run.Trace;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/// A run's agents and the flow between them, as far as a trace has got.
///
/// @param experts all that the run ever has, so that a replay moves nothing; until they are chosen, one stand-in
record Pipeline(Trace trace, List<AgentId> experts, int planned) {
    /// Holds the experts' place. No agent can have this name, because it is no folder's.
    static final AgentId EXPERTS = new AgentId("experts/");

    /// Whether work has passed along an edge.
    enum Flow {
        PENDING,
        FLOWING,
        DONE
    }

    static Pipeline of(Trace drawn, Trace whole) {
        List<AgentId> planned = whole.all(RunEvent.Planned.class).stream()
                .limit(1)
                .flatMap(plan -> plan.experts().stream())
                .toList();
        List<AgentId> experts = Stream.concat(
                        planned.stream(), whole.agents().stream().map(AgentTrace::agentId))
                .filter(agent -> !agent.isStage())
                .distinct()
                .toList();
        return new Pipeline(drawn, experts.isEmpty() ? List.of(EXPERTS) : experts, Math.max(1, planned.size()));
    }

    /// What an agent that has not begun is waiting for, or why it never will.
    String standing(AgentId agent) {
        if (trace.events().isEmpty()) {
            return "Ready";
        }
        Optional<RunEvent.Planned> plan = trace.last(RunEvent.Planned.class);
        boolean question = plan.filter(planned -> !planned.edit()).isPresent();
        if ((question && agent.isStage() && !agent.equals(AgentId.RESEARCH))
                || (plan.isPresent() && agent.equals(EXPERTS))) {
            return "Not needed";
        }
        return isAtWork() ? "Waiting" : "Not reached";
    }

    Flow into(AgentId agent) {
        AgentTrace target = trace.of(agent);
        if (target.events().isEmpty() || (agent.equals(AgentId.VERIFY) && trace.attempts() == 0)) {
            return Flow.PENDING;
        }
        boolean byTheLoop = agent.equals(AgentId.IMPLEMENT) && trace.attempts() > 1;
        return target.status().isActive() && !byTheLoop ? Flow.FLOWING : Flow.DONE;
    }

    Flow intoExperts() {
        List<Flow> flows = experts.stream().map(this::into).toList();
        return flows.contains(Flow.FLOWING) ? Flow.FLOWING : flows.contains(Flow.DONE) ? Flow.DONE : Flow.PENDING;
    }

    Flow outOf(AgentId expert) {
        return into(expert) == Flow.DONE ? into(AgentId.IMPLEMENT) : Flow.PENDING;
    }

    Flow loop() {
        if (trace.attempts() < 2) {
            return Flow.PENDING;
        }
        return trace.of(AgentId.IMPLEMENT).status().isActive() ? Flow.FLOWING : Flow.DONE;
    }

    boolean isAtWork() {
        return !trace.events().isEmpty() && !(trace.events().getLast().event() instanceof RunEvent.Ended);
    }
}
