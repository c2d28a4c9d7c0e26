package dev.precedent.engine.agent;

import dev.precedent.learning.wording.Wording;
import dev.precedent.model.Words;
import dev.precedent.model.run.Commit;
import dev.precedent.model.run.FoundFile;
import dev.precedent.model.run.RunEvent;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/// The recent commit messages of the files in play. A rule is sometimes written nowhere else.
record CommitMessages(Job job) {
    private static final int MOST = 2;
    private static final int LONGEST = 240;

    private static final Pattern LAYS_DOWN =
            Pattern.compile("\\b(must|never|always|ha(ve|s) to|do not|don['’]t)\\b", Pattern.CASE_INSENSITIVE);

    /// Too weak a sign to make a rule of a message, since most only describe their own change.
    private static final Pattern ADVISES = Pattern.compile(
            "\\b(should|needs? to|only|instead|prefer|avoid|from now on|any|every|use)\\b", Pattern.CASE_INSENSITIVE);

    /// Those that share words with the task.
    List<String> bearing() {
        return bearing(commits());
    }

    /// The same, apart from the one that is a file's rule. Failing those, the file's latest that sounds like advice.
    List<String> background(String path) {
        Optional<String> rule = rule(path);
        List<String> bearing = bearing(commits().filter(commit -> !rule.equals(Optional.of(body(commit)))));
        return bearing.isEmpty() && rule.isEmpty()
                ? latest(path, ADVISES).stream().toList()
                : bearing;
    }

    /// A file's latest that lays something down, in whatever words, unless it rules out what the task now asks for.
    Optional<String> rule(String path) {
        return latest(path, LAYS_DOWN);
    }

    private Optional<String> latest(String path, Pattern cue) {
        return files().filter(file -> file.path().equals(path))
                .flatMap(file -> file.history().stream())
                .map(CommitMessages::body)
                .filter(body -> cue.matcher(body).find()
                        && !Wording.of(body).bans(job.request().task()))
                .findFirst();
    }

    private static String body(Commit commit) {
        return Words.shorten(commit.body(), LONGEST);
    }

    private List<String> bearing(Stream<Commit> commits) {
        Set<String> wanted = job.doing(job.trace()
                .last(RunEvent.FilesFound.class)
                .map(RunEvent.FilesFound::chosen)
                .orElse(List.of()));
        return commits.map(commit -> Words.shorten(commit.subject() + ". " + commit.body(), LONGEST))
                .filter(message -> job.terms(message).stream().anyMatch(wanted::contains))
                .limit(MOST)
                .toList();
    }

    private Stream<Commit> commits() {
        return files().flatMap(file -> file.history().stream()).distinct();
    }

    private Stream<FoundFile> files() {
        return job.trace().last(RunEvent.FilesFound.class).stream().flatMap(found -> found.found().stream());
    }
}
