package dev.precedent.engine.agent;

import dev.precedent.engine.implement.Workbench;
import dev.precedent.engine.port.Checkout;
import dev.precedent.model.AgentId;
import dev.precedent.model.run.CheckResult;
import dev.precedent.model.run.RecordedEvent;
import dev.precedent.model.run.RunEvent;
import java.util.ArrayList;
import java.util.List;

/// Ties the workbench to its run: it records each action, and brings in a file's owner before the file changes.
record BenchJournal(Job job, Agent agent, Experts experts, Checkout checkout) implements Workbench.Surroundings {
    @Override
    public void record(RunEvent.Acted acted) {
        if (!acted.patch().isEmpty()) {
            checkout.markAsOwn(job.id(), acted.patch());
        }
        agent.record(acted);
    }

    @Override
    public List<RunEvent.Acted> actions() {
        var actions = new ArrayList<RunEvent.Acted>();
        for (RecordedEvent recorded : job.trace().of(AgentId.IMPLEMENT).events()) {
            if (recorded.event() instanceof RunEvent.Acted acted) {
                actions.add(acted);
            } else if (recorded.event() instanceof RunEvent.Exited
                    && actions.stream().allMatch(acted -> acted.patch().isEmpty())) {
                // An attempt that changed nothing is made anew when its run is resumed.
                actions.clear();
            }
        }
        return actions;
    }

    @Override
    public void beforeChanging(List<String> paths) {
        experts.consultOwnersOf(paths);
    }

    @Override
    public List<CheckResult> check() {
        return new Checks(job, agent).run();
    }
}
