package dev.precedent.engine.agent;

import static java.util.stream.Collectors.toSet;

import dev.precedent.engine.recall.Router;
import dev.precedent.model.AgentId;
import dev.precedent.model.project.AgentDefinition;
import dev.precedent.model.run.FoundFile;
import dev.precedent.model.run.Need;
import dev.precedent.model.run.RunEvent;
import dev.precedent.prompt.NeedPrompt;
import dev.precedent.prompt.Templates;
import java.util.List;
import java.util.Set;

/// Settles how to work with the model, what the task wants, and which expert leads.
record Planner(Job job, Router router, Templates templates) {
    private static final int FILES_IN_VIEW = 5;

    RunEvent.Planned plan() {
        var model = new RecordedCalls(job, AgentId.ORCHESTRATOR);
        if (job.trace().last(RunEvent.Profiled.class).isEmpty()) {
            model.record(new RunEvent.Profiled(job.profile()));
        }
        return job.trace().last(RunEvent.Planned.class).orElseGet(() -> {
            Need need = need(model);
            boolean edit = need != Need.QUESTION;
            var plan = new RunEvent.Planned(edit ? List.of(lead()) : List.of(), edit, need);
            model.record(plan);
            return plan;
        });
    }

    private Need need(RecordedCalls model) {
        Need read = model.ask(NeedPrompt.of(templates, job.task()));
        boolean doubted = read == Need.QUESTION
                && !job.budget().large()
                && !model.ask(NeedPrompt.wantsOnlyAnAnswer(templates, job.task()));
        return doubted ? Need.FEATURE : read;
    }

    /// The router's likeliest expert that has a bearing: it owns a file in view, or takes what nobody owns. A model is
    /// not asked, since a small one names whichever expert comes first.
    private AgentId lead() {
        List<String> named = job.namedFiles();
        List<String> inView = named.isEmpty()
                ? job.worktree().find(job.task().inContext(), FILES_IN_VIEW).stream()
                        .map(FoundFile::path)
                        .toList()
                : named;
        Set<AgentId> owners = inView.stream().map(job::ownerOf).collect(toSet());
        List<AgentDefinition> ranked = router.rank(job.task().inContext(), named).stream()
                .map(expert -> job.roster().require(expert.item()))
                .toList();
        return ranked.stream()
                .filter(expert -> owners.contains(expert.id())
                        || expert.files().isEmpty()
                        || expert.id().equals(AgentId.ARCHITECTURE))
                .findFirst()
                .orElse(ranked.getFirst())
                .id();
    }
}
