package dev.precedent.engine.agent;

import static java.util.stream.Collectors.toSet;

import dev.precedent.engine.port.CodeBase;
import dev.precedent.model.Words;
import dev.precedent.model.diff.Diff;
import dev.precedent.model.diff.FileDiff;
import dev.precedent.model.knowledge.SharedRule;
import dev.precedent.model.project.TestFiles;
import dev.precedent.model.run.Action;
import dev.precedent.model.run.RunEvent;
import dev.precedent.prompt.NamedFiles;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/// What a reviewer should know of the finished change, beyond what the checks say.
record Cautions(Job job, Diff change) {
    List<String> all() {
        return Stream.of(guardsOnTrial(), editedRules(), editedChecks(), flaws(), unused(), ofActions())
                .flatMap(cautions -> cautions)
                .distinct()
                .toList();
    }

    private Stream<String> guardsOnTrial() {
        return job.trace().brokenGuards().stream()
                .filter(broken -> !broken.binds())
                .map(broken -> "A guard on trial flags %s, for the rule “%s”."
                        .formatted(broken.violation().place(), Words.shorten(broken.rule(), 160)));
    }

    private Stream<String> editedRules() {
        return change.paths().stream()
                .filter(SharedRule.FILE::equalsIgnoreCase)
                .map("This change edits the team's rules, in %s. Read that edit before you apply it."::formatted);
    }

    private Stream<String> editedChecks() {
        List<String> edited =
                change.paths().stream().filter(job.checkFiles()::include).toList();
        return edited.isEmpty()
                ? Stream.empty()
                : Stream.of(
                        "This change edits the checks or their tests (%s), so their passing proves less. Read those edits before you apply it."
                                .formatted(String.join(", ", edited)));
    }

    private Stream<String> flaws() {
        Set<String> written = actions().stream()
                .filter(acted -> acted.action().writes())
                .map(acted -> acted.action().path())
                .collect(toSet());
        CodeBase base = job.worktree().original();
        return change.files().stream()
                .filter(file -> written.contains(file.path()) || written.contains(file.oldPath()))
                .flatMap(file -> job.reader().text(file.path()).stream()
                        .map(now -> job.reader()
                                .redraft(file.path(), base.text(file.oldPath()).orElse(""), now)))
                .flatMap(redraft -> Stream.concat(
                        redraft.flaw().map(flaw -> flaw + ". The model held that it is valid.").stream(),
                        redraft
                                .noLongerReturning()
                                .map(name -> "In %s, `%s` no longer returns a value.".formatted(redraft.path(), name))
                                .stream()));
    }

    /// No check fails for code that nothing calls, and a small model often stops once it has written the new file.
    private Stream<String> unused() {
        boolean onlyNew = change.files().stream().allMatch(FileDiff::created);
        return change.paths().stream()
                .filter(path -> onlyNew
                        && !TestFiles.include(path)
                        && !job.reader().functionsAndTypes(path).isEmpty())
                .filter(path -> job.worktree().current().containing(NamedFiles.bareName(path)).stream()
                        .allMatch(path::equals))
                .map("No other file mentions the new %s, so the checks may not have run it."::formatted);
    }

    /// What the actions on the changed files took out or were unsure of, and the steps that came to nothing.
    private Stream<String> ofActions() {
        List<String> changed = change.paths();
        return actions().stream()
                .filter(acted -> acted.done()
                        && acted.action().changes()
                        && acted.action().kind() != Action.Kind.REVERT)
                .flatMap(acted -> acted.patch().isEmpty()
                        ? Stream.of("The plan was to %s, but %s."
                                        .formatted(acted.action().inWords(), acted.outcome()))
                                .filter(_ -> !changed.contains(acted.action().path()))
                        : acted.cautions().stream().filter(_ -> !isReverted(acted)));
    }

    private boolean isReverted(RunEvent.Acted earlier) {
        return actions().stream()
                .dropWhile(acted -> !acted.equals(earlier))
                .anyMatch(acted -> acted.done()
                        && acted.action()
                                .equals(Action.of(
                                        Action.Kind.REVERT, earlier.action().path(), "")));
    }

    private List<RunEvent.Acted> actions() {
        return job.trace().all(RunEvent.Acted.class);
    }
}
