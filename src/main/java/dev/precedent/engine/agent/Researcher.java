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
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/// Finds the files to start from, their history, and what is known about tasks like this one. Implement may go
/// further, so the model is asked only when the project has given Research docs to go by.
record Researcher(Job job) {
    private static final int MOST_OFFERED = 8;
    private static final int HISTORY = 3;

    List<String> research(RunEvent.Planned plan) {
        AgentTrace earlier = job.trace().of(AgentId.RESEARCH);
        if (earlier.last(RunEvent.Completed.class).isPresent()) {
            return earlier.last(RunEvent.FilesFound.class).orElseThrow().chosen();
        }
        Agent agent = Agent.spawn(job, AgentId.RESEARCH, 1, "Finds the files in play and what is known about them");
        boolean fix = plan.need() == Need.BUG;
        List<CheckResult> failing = fix ? new Checks(job, agent).failingAtStart() : List.of();
        if (fix && failing.isEmpty() && !job.config().checks().isEmpty()) {
            agent.record(new RunEvent.Noted(
                    "No check failed before the change, so none can show that the fault is gone.", true));
        }
        agent.think("Searching the repository");
        List<FoundFile> found = new FileSearch(job, plan).find(failing);
        List<String> chosen = choose(agent, found, job.spared(!failing.isEmpty()));
        agent.record(new RunEvent.FilesFound(withHistory(job, found, chosen), chosen));
        agent.offered(new RunRules(job).on(chosen));
        agent.report(statement(found, chosen));
        agent.complete(true);
        return chosen;
    }

    static List<FoundFile> withHistory(Job job, List<FoundFile> found, List<String> chosen) {
        var all = new LinkedHashMap<String, FoundFile>();
        found.forEach(file -> all.put(file.path(), file));
        for (String path : chosen) {
            FoundFile file = all.getOrDefault(path, new FoundFile(path, 1, "it is named", List.of()));
            all.put(
                    path,
                    new FoundFile(
                            path,
                            file.score(),
                            file.reason(),
                            job.services().checkout().history(path, HISTORY)));
        }
        return List.copyOf(all.values());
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
        var prompts = new ResearchPrompts(job.templates(), agent.definition(), agent.readAsStage(offered), job.task());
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
