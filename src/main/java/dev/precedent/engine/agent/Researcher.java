package dev.precedent.engine.agent;

import static java.util.stream.Collectors.joining;

import dev.precedent.model.AgentId;
import dev.precedent.model.Words;
import dev.precedent.model.knowledge.Statement;
import dev.precedent.model.run.AgentTrace;
import dev.precedent.model.run.CheckResult;
import dev.precedent.model.run.FoundFile;
import dev.precedent.model.run.Need;
import dev.precedent.model.run.RunEvent;
import dev.precedent.prompt.ResearchPrompts;
import dev.precedent.prompt.Templates;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/// Finds the files to start from, their history, and what is known about tasks like this one. Implement may go
/// further, so the model is asked only when the project has given Research docs to go by.
record Researcher(
        Job job, Spawner spawner, FileSearch search, RunRules rules, RecentCommits history, Templates templates) {
    private static final int MOST_OFFERED = 8;

    List<String> research() {
        AgentTrace earlier = job.trace().of(AgentId.RESEARCH);
        if (earlier.last(RunEvent.Completed.class).isPresent()) {
            return earlier.last(RunEvent.FilesFound.class).orElseThrow().chosen();
        }
        Agent agent = spawner.spawn(AgentId.RESEARCH, 1, "Finds the files in play and what is known about them");
        boolean fix = job.plan().need() == Need.BUG;
        List<CheckResult> failing = fix ? new Checks(job, agent).failingAtStart() : List.of();
        if (fix && failing.isEmpty() && !job.config().checks().isEmpty()) {
            agent.record(new RunEvent.Noted(
                    "No check failed before the change, so none can show that the fault is gone.", true));
        }
        agent.think("Searching the repository");
        List<FoundFile> found = search.find(failing);
        List<String> chosen = choose(agent, found, job.spared(!failing.isEmpty()));
        agent.record(new RunEvent.FilesFound(history.addedTo(found, chosen), chosen));
        agent.offered(rules.on(chosen));
        agent.report(statement(found, chosen));
        agent.complete(true);
        return chosen;
    }

    private List<String> choose(Agent agent, List<FoundFile> found, Predicate<String> spared) {
        List<String> named = job.namedFiles().stream().filter(spared.negate()).toList();
        List<String> offered = Stream.concat(
                        named.stream(), found.stream().map(FoundFile::path).filter(spared.negate()))
                .distinct()
                .limit(MOST_OFFERED)
                .toList();
        if (!agent.hasProjectDocs()) {
            return named.isEmpty() ? offered.stream().limit(1).toList() : named;
        }
        var prompts = new ResearchPrompts(templates, agent.definition(), agent.readAsStage(offered), job.task());
        List<String> picked = agent.model()
                .ask(prompts.choose(
                        offered.isEmpty()
                                ? job.worktree().files().stream()
                                        .limit(MOST_OFFERED)
                                        .toList()
                                : offered));
        return Stream.concat(named.stream(), picked.stream()).distinct().toList();
    }

    private Statement statement(List<FoundFile> found, List<String> chosen) {
        String reasons = found.stream()
                .filter(file -> chosen.contains(file.path()))
                .map(file -> file.path() + ": " + file.reason())
                .collect(joining("; "));
        return new Statement(
                job.task().question("Which files does “%s” concern?"),
                chosen.isEmpty()
                        ? "None that a search by its words finds"
                        : Words.shorten(String.join(", ", chosen), 600),
                reasons.isEmpty()
                        ? "The task calls for a file that the search did not turn up."
                        : Words.shorten(reasons, 1_200));
    }
}
