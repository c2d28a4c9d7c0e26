package dev.precedent.engine.agent;

import dev.precedent.model.Words;
import dev.precedent.model.run.Commit;
import dev.precedent.model.run.FoundFile;
import dev.precedent.model.run.RunEvent;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/// The recent commit messages of the files in play. A reason is sometimes written nowhere else.
record CommitMessages(Job job) {
    private static final int MOST = 2;
    private static final int LONGEST = 240;
    private static final int LOOKED_AT = 3;

    /// Those that share words with the task, and then those whose author had more to say than a subject.
    List<String> of(List<String> paths) {
        var wanted = new HashSet<>(job.terms(job.request().task()));
        wanted.removeAll(Set.copyOf(job.terms(String.join(" ", paths))));
        List<Commit> commits = paths.stream()
                .flatMap(path -> history(path).stream())
                .distinct()
                .toList();
        return Stream.concat(
                        commits.stream()
                                .filter(commit ->
                                        job.terms(message(commit)).stream().anyMatch(wanted::contains)),
                        commits.stream()
                                .filter(commit -> !commit.body().isBlank())
                                .limit(1))
                .distinct()
                .limit(MOST)
                .map(CommitMessages::message)
                .toList();
    }

    private List<Commit> history(String path) {
        return job.trace().last(RunEvent.FilesFound.class).stream()
                .flatMap(found -> found.found().stream())
                .filter(file -> file.path().equals(path) && !file.history().isEmpty())
                .findFirst()
                .map(FoundFile::history)
                .orElseGet(() -> job.services().checkout().history(path, LOOKED_AT));
    }

    private static String message(Commit commit) {
        return Words.shorten(commit.subject() + ". " + commit.body(), LONGEST);
    }
}
