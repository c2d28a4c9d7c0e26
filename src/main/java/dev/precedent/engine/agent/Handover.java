package dev.precedent.engine.agent;

import static java.util.stream.Collectors.toCollection;

import dev.precedent.model.Words;
import dev.precedent.model.chat.Tokens;
import dev.precedent.model.diff.Diff;
import dev.precedent.model.docs.Passage;
import dev.precedent.model.docs.Reading;
import dev.precedent.model.project.TestFiles;
import dev.precedent.model.run.AgentTrace;
import dev.precedent.model.run.RunEvent;
import dev.precedent.prompt.Excerpt;
import dev.precedent.prompt.ImplementPrompt;
import dev.precedent.prompt.TaskText;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/// What code carries from Research and the experts to Implement, word for word.
record Handover(Job job) {
    /// The relevance from which a passage bears on the task.
    private static final double BEARS = 0.25;

    private static final int MOST_COMMITS = 2;

    /// The best passages of the project's docs that the experts were sent, apart from those that Implement has.
    List<ImplementPrompt.Quoted> passages(List<Reading> own) {
        Set<String> seen = own.stream()
                .flatMap(reading -> reading.passages().stream())
                .map(Passage::text)
                .collect(toCollection(HashSet::new));
        List<ImplementPrompt.Quoted> ranked = experts()
                .flatMap(expert -> expert.readings().stream())
                .filter(reading -> !reading.receipt().builtIn())
                .flatMap(reading -> reading.passages().stream()
                        .map(passage ->
                                new ImplementPrompt.Quoted(reading.receipt().path(), passage)))
                .filter(quoted -> quoted.passage().relevance() >= BEARS)
                .sorted(Comparator.comparingDouble(quoted -> -quoted.passage().relevance()))
                .toList();
        var carried = new ArrayList<ImplementPrompt.Quoted>();
        int room = job.budget().passages();
        for (ImplementPrompt.Quoted quoted : ranked) {
            int cost = Tokens.estimate(quoted.passage().text());
            if ((cost <= room || carried.isEmpty()) && seen.add(quoted.passage().text())) {
                carried.add(quoted);
                room -= cost;
            }
        }
        return carried.reversed();
    }

    /// What the experts added to the precedents.
    List<String> advice() {
        return experts()
                .flatMap(expert -> expert.last(RunEvent.Decided.class).stream())
                .filter(decided -> !decided.followed())
                .map(decided -> decided.statement().chosen())
                .filter(chosen -> !job.terms(job.request().task()).containsAll(job.terms(chosen)))
                .distinct()
                .toList();
    }

    /// The files to read beside the one being edited: those already changed, those that the task only points to, and
    /// the tests that fail.
    List<Excerpt> references(String editing, List<String> targets, String failure) {
        String about = job.request().task() + "\n" + failure;
        List<String> paths = Stream.concat(
                        Diff.parse(job.worktree().diff()).paths().stream(),
                        NamedFiles.in(
                                        new TaskText(about),
                                        job.commons().checkout().files())
                                .existing()
                                .stream()
                                .filter(path -> !targets.contains(path)))
                .filter(path -> !path.equals(editing) && (job.budget().isQuick() || !TestFiles.include(path)))
                .distinct()
                .limit(2)
                .toList();
        int each = job.budget().references() / Math.max(1, paths.size());
        return paths.stream()
                .flatMap(path -> job.excerpt(path, about, each).stream())
                .filter(excerpt -> excerpt.tokens() <= each)
                .toList();
    }

    /// The commit messages that share words with the task: a rule is sometimes written nowhere else.
    List<String> commits() {
        Set<String> wanted = job.doing(job.trace()
                .last(RunEvent.FilesFound.class)
                .map(RunEvent.FilesFound::chosen)
                .orElse(List.of()));
        return job.trace().last(RunEvent.FilesFound.class).stream()
                .flatMap(found -> found.found().stream())
                .flatMap(file -> file.history().stream())
                .map(commit -> Words.shorten(commit.subject() + ". " + commit.body(), 240))
                .distinct()
                .filter(message -> job.terms(message).stream().anyMatch(wanted::contains))
                .limit(MOST_COMMITS)
                .toList();
    }

    private Stream<AgentTrace> experts() {
        return job.trace().agents().stream().filter(agent -> !agent.agentId().isStage());
    }
}
