package dev.precedent.engine.agent;

import dev.precedent.engine.recall.Router;
import dev.precedent.model.AgentId;
import dev.precedent.model.Words;
import dev.precedent.model.knowledge.Statement;
import dev.precedent.model.run.FoundFile;
import dev.precedent.model.run.RunEvent;
import dev.precedent.model.run.RunStatus;
import dev.precedent.prompt.Excerpt;
import dev.precedent.prompt.Guidance;
import dev.precedent.prompt.ResearchPrompts;
import dev.precedent.prompt.Templates;
import java.util.List;
import java.util.stream.Stream;

/// Research, when the task is a question: it answers from the files that it finds, and changes nothing.
record Answerer(Job job, Spawner spawner, RunRules rules, RecentCommits history, Router router, Templates templates) {
    private static final int MOST_SOURCES = 3;
    private static final int MOST_FOUND = 8;
    private static final double RELEVANT = 0.5;

    Conclusion answer() {
        if (job.trace().of(AgentId.RESEARCH).last(RunEvent.Completed.class).isEmpty()) {
            research(spawner.spawn(AgentId.RESEARCH, 1, "The task is a question, and needs no edit"));
        }
        return new Conclusion(RunStatus.ANSWERED, "The task was a question, so nothing was changed.", null);
    }

    private void research(Agent agent) {
        String task = job.task().inContext();
        agent.think("Searching the repository");
        List<FoundFile> found = job.worktree().find(task, MOST_FOUND);
        List<String> best = Stream.concat(
                        job.namedFiles().stream(),
                        found.stream()
                                .filter(file -> file.score()
                                        >= RELEVANT * found.getFirst().score())
                                .map(FoundFile::path))
                .distinct()
                .limit(Math.max(MOST_SOURCES, job.request().files().size()))
                .toList();
        List<Excerpt> sources = best.stream()
                .flatMap(path -> job.reader().excerpt(path, task, job.budget().sources() / best.size()).stream())
                .toList();
        List<String> paths = sources.stream().map(Excerpt::path).toList();
        List<FoundFile> withHistory = history.addedTo(found, paths);
        agent.record(new RunEvent.FilesFound(withHistory, paths));

        Guidance guidance = rules.on(paths);
        agent.offered(guidance);
        var prompts = new ResearchPrompts(
                templates,
                agent.definition(),
                agent.readInPlaceOf(router.route(task, paths), paths),
                rules.steeredTask());
        String answer = agent.model().ask(prompts.answer(sources, guidance, history.messagesOf(paths), job.budget()));
        agent.record(new RunEvent.Answered(answer));
        String reasoning = paths.isEmpty() ? "No file bears on it." : "From " + String.join(", ", paths) + ".";
        agent.citeRules();
        agent.report(new Statement(Words.shorten(job.task().text(), 240), Words.shorten(answer, 600), reasoning));
        agent.complete(true);
    }
}
