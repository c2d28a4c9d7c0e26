package dev.precedent.engine.agent;

import static java.util.stream.Collectors.joining;

import dev.precedent.engine.port.Worktree;
import dev.precedent.model.AgentId;
import dev.precedent.model.DecisionId;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Scored;
import dev.precedent.model.knowledge.Statement;
import dev.precedent.model.run.AgentTrace;
import dev.precedent.model.run.CheckResult;
import dev.precedent.model.run.FoundFile;
import dev.precedent.model.run.RunEvent;
import dev.precedent.prompt.Anchor;
import dev.precedent.prompt.ResearchPrompts;
import dev.precedent.prompt.TaskText;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/// Finds the files in play, their history, and what is known about tasks like this one. The model is asked only when
/// the task names no file and the search leaves a doubt, because a small one edits better than it chooses.
record Researcher(Job job) {
    private static final int MOST_OFFERED = 5;
    private static final int HISTORY = 3;
    private static final int MOST_FILES = 8;

    /// How close to the best score another file must come to be a rival.
    private static final double RIVAL = 0.7;

    List<String> research(RunEvent.Planned plan) {
        AgentTrace earlier = job.trace().of(AgentId.RESEARCH);
        if (earlier.last(RunEvent.Completed.class).isPresent()) {
            return earlier.last(RunEvent.FilesFound.class).orElseThrow().chosen();
        }
        Agent agent = Agent.spawn(job, AgentId.RESEARCH, 1, "Finds the files in play and what is known about them");
        List<CheckResult> failing = job.task().repairs() ? new Checks(job, agent).failingAtStart() : List.of();

        if (job.task().repairs() && failing.isEmpty() && !job.config().checks().isEmpty()) {
            agent.record(new RunEvent.Noted(
                    "No check failed before the change, so none can show that the fault is gone.", true));
        }
        agent.think("Searching the repository");
        List<Scored<Decision>> precedents = new Memory(job).earlierResearch();
        var search = new FileSearch(job, job.worktree().files(), plan.experts(), precedents);
        List<FoundFile> found = search.find(failing);
        List<String> handed = job.commons().handout().files();
        List<String> chosen =
                choose(agent, handed.isEmpty() ? search.named() : handed, search.candidates(found, failing));

        agent.record(new RunEvent.FilesFound(withHistory(job, found, chosen), chosen));
        agent.offered(new Memory(job).guidance(chosen));
        List<DecisionId> cites = precedents.stream()
                .map(Scored::item)
                .filter(precedent -> precedent.isStageNote()
                        && !Collections.disjoint(precedent.origin().files(), chosen))
                .map(Decision::decisionId)
                .toList();
        agent.decide(statement(found, chosen), chosen, cites);
        agent.complete(true);
        return chosen;
    }

    static List<FoundFile> withHistory(Job job, List<FoundFile> found, List<String> chosen) {
        var all = new LinkedHashMap<String, FoundFile>();
        found.forEach(file -> all.put(file.path(), file));
        for (String path : chosen) {
            FoundFile file = all.getOrDefault(path, new FoundFile(path, 1, "Chosen for the task", List.of()));
            all.put(
                    path,
                    new FoundFile(
                            path,
                            file.score(),
                            file.reason(),
                            job.commons().checkout().history(path, HISTORY)));
        }
        return List.copyOf(all.values());
    }

    private List<String> choose(Agent agent, List<String> named, List<FoundFile> candidates) {
        TaskText task = job.task();
        if (named.size() > MOST_FILES) {
            throw PrecedentException.badInput("The task names %d files, and one run changes at most %d. Split it."
                    .formatted(named.size(), MOST_FILES));
        }
        boolean settled = named.isEmpty()
                ? hasClearBest(candidates) && !task.mayCreate() && !task.maySpanFiles()
                : named.size() > 1 || !task.maySpanFiles();
        if (settled && !agent.hasProjectDocs()) {
            return named.isEmpty() ? List.of(candidates.getFirst().path()) : named;
        }
        List<String> offered = settled && !named.isEmpty()
                ? named
                : Stream.concat(named.stream(), candidates.stream().map(FoundFile::path))
                        .distinct()
                        .limit(MOST_OFFERED)
                        .toList();
        var prompts = new ResearchPrompts(job.templates(), agent.definition(), agent.readAsStage(offered), task);
        ResearchPrompts.Choice choice = offered.isEmpty()
                ? new ResearchPrompts.Choice(List.of(), true)
                : agent.ask(prompts.choose(
                        offered.stream().map(this::candidate).toList(), named.isEmpty() && task.mayCreate()));
        var chosen = new LinkedHashSet<>(named);
        if (choice.newFile()) {
            chosen.add(agent.ask(prompts.nameNewFile(offered, this::objection)));
        }
        chosen.addAll(choice.files());
        return List.copyOf(chosen);
    }

    private static boolean hasClearBest(List<FoundFile> candidates) {
        return candidates.size() == 1
                || (candidates.size() > 1
                        && candidates.get(1).score()
                                < RIVAL * candidates.getFirst().score());
    }

    private ResearchPrompts.Candidate candidate(String path) {
        String line = job.excerpt(path, "", Integer.MAX_VALUE)
                .filter(file -> !file.lines().isEmpty())
                .map(file -> file.lines().get(Anchor.in(file, job.request().task(), job::terms)))
                .orElse("");
        return new ResearchPrompts.Candidate(path, line);
    }

    private Optional<String> objection(String path) {
        try {
            job.worktree().read(path);
            return Optional.empty();
        } catch (Worktree.Refused refused) {
            return Optional.of("it named a file that agents may not write (%s)".formatted(refused.getMessage()));
        }
    }

    private Statement statement(List<FoundFile> found, List<String> chosen) {
        String reasons = found.stream()
                .filter(file -> chosen.contains(file.path()))
                .map(file -> file.path() + ": " + file.reason())
                .collect(joining("; "));
        return new Statement(
                job.task().question("Which files does “%s” concern?"),
                String.join(", ", chosen),
                reasons.isEmpty() ? "The task calls for a file that the search did not turn up." : reasons);
    }
}
