package dev.precedent.engine.agent;

import dev.precedent.engine.port.Checkout;
import dev.precedent.engine.port.Vocabulary;
import dev.precedent.model.Words;
import dev.precedent.model.run.Commit;
import dev.precedent.model.run.FoundFile;
import dev.precedent.model.run.RunEvent;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/// The recent commits of the files in play. A reason is sometimes written nowhere else.
record RecentCommits(Job job, Checkout checkout, Vocabulary vocabulary) {
    private static final int MOST = 2;
    private static final int LONGEST = 240;
    private static final int LOOKED_AT = 3;

    /// Those that share words with the task, and then those whose author had more to say than a subject.
    List<String> messagesOf(List<String> paths) {
        var wanted = new HashSet<>(vocabulary.terms(job.request().task()));
        wanted.removeAll(Set.copyOf(vocabulary.terms(String.join(" ", paths))));
        List<Commit> commits = paths.stream()
                .flatMap(path -> history(path).stream())
                .distinct()
                .toList();
        return Stream.concat(
                        commits.stream()
                                .filter(commit -> vocabulary.terms(message(commit)).stream()
                                        .anyMatch(wanted::contains)),
                        commits.stream()
                                .filter(commit -> !commit.body().isBlank())
                                .limit(1))
                .distinct()
                .limit(MOST)
                .map(RecentCommits::message)
                .toList();
    }

    /// The files found and chosen, the latter with their commits.
    List<FoundFile> addedTo(List<FoundFile> found, List<String> chosen) {
        var all = new LinkedHashMap<String, FoundFile>();
        found.forEach(file -> all.put(file.path(), file));
        for (String path : chosen) {
            FoundFile file = all.getOrDefault(path, new FoundFile(path, 1, "it is named", List.of()));
            all.put(path, new FoundFile(path, file.score(), file.reason(), checkout.history(path, LOOKED_AT)));
        }
        return List.copyOf(all.values());
    }

    private List<Commit> history(String path) {
        return job.trace().last(RunEvent.FilesFound.class).stream()
                .flatMap(found -> found.found().stream())
                .filter(file -> file.path().equals(path) && !file.history().isEmpty())
                .findFirst()
                .map(FoundFile::history)
                .orElseGet(() -> checkout.history(path, LOOKED_AT));
    }

    private static String message(Commit commit) {
        return Words.shorten(commit.subject() + ". " + commit.body(), LONGEST);
    }
}
