package dev.precedent.engine.agent;

import dev.precedent.engine.port.CodeBase;
import dev.precedent.model.diff.Diff;
import dev.precedent.model.run.Action;
import dev.precedent.model.run.RunEvent;
import dev.precedent.prompt.EditQuestions;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import static java.util.stream.Collectors.toSet;

/// What a reviewer should know of the finished change, beyond what the checks say.
record Cautions(Job job, Diff change) {
    List<String> all() {
        return Stream.of(editedChecks(), ofFiles(), ofActions()).flatMap(cautions -> cautions).toList();
    }

    private Stream<String> editedChecks() {
        List<String> edited = change.paths().stream().filter(job.checkFiles()::include).toList();
        return edited.isEmpty() ? Stream.empty() : Stream.of(
                "This change edits the checks or their tests (%s), so their passing proves less. Read those edits before you apply it."
                        .formatted(String.join(", ", edited)));
    }

    /// What vanished from each file, unless code only renamed or moved it, and where a file has stopped parsing.
    private Stream<String> ofFiles() {
        Set<String> kept = actions()
                .map(RunEvent.Acted::action)
                .filter(action -> action.kind() == Action.Kind.RENAME || action.kind() == Action.Kind.MOVE)
                .map(Action::symbol)
                .filter(symbol -> !symbol.isEmpty())
                .collect(toSet());
        CodeBase base = job.worktree().original();
        return actions()
                .map(RunEvent.Acted::action)
                .filter(action -> action.writes() || action.kind() == Action.Kind.DELETE)
                .map(Action::path)
                .distinct()
                .filter(change.paths()::contains)
                .flatMap(path -> job.reader().text(path).stream().map(now -> job.reader().redraft(path, base.text(path).orElse(""), now)))
                .flatMap(redraft -> {
                    List<String> losses = redraft.losses().stream().filter(loss -> kept.stream().noneMatch(name -> loss.contains(name + "`"))).toList();
                    return Stream.concat(
                            losses.isEmpty() ? Stream.empty() : Stream.of("%s loses %s.".formatted(redraft.path(), EditQuestions.named(losses))),
                            redraft.flaw().map(flaw -> flaw + ". The model held that it is valid.").stream());
                });
    }

    /// Steps that the plan had and that came to nothing, and places that a rename or a move was unsure of.
    private Stream<String> ofActions() {
        return job.trace().all(RunEvent.Acted.class).stream()
                .filter(acted -> acted.done() && acted.action().changes())
                .filter(acted -> acted.patch().isEmpty() ? !change.paths().contains(acted.action().path()) : !acted.outcome().equals(Diff.parse(acted.patch()).summary()))
                .map(acted -> "Step “%s”: %s.".formatted(acted.action().inWords(), acted.outcome()));
    }

    private Stream<RunEvent.Acted> actions() {
        return job.trace().all(RunEvent.Acted.class).stream().filter(acted -> !acted.patch().isEmpty());
    }
}
