package dev.precedent.engine.agent;

import dev.precedent.engine.port.LanguageModel;
import dev.precedent.engine.port.Vocabulary;
import dev.precedent.engine.port.Worktree;
import dev.precedent.model.AgentId;
import dev.precedent.model.RunId;
import dev.precedent.model.project.ProjectConfig;
import dev.precedent.model.project.Roster;
import dev.precedent.model.run.RunRequest;
import dev.precedent.model.run.Trace;
import dev.precedent.prompt.Budget;
import dev.precedent.prompt.Excerpt;
import dev.precedent.prompt.Regions;
import dev.precedent.prompt.TaskText;
import dev.precedent.prompt.Templates;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/// One run, as its agents see it.
///
/// @param config the settings as they stood when their checks were found to be trusted
public record Job(
        RunId id,
        RunRequest request,
        ProjectConfig config,
        Roster roster,
        LanguageModel model,
        Worktree worktree,
        Journal journal,
        Commons commons) {

    private static final String EMPTY_VERBS = "add change give handle make set show update use";

    TaskText task() {
        return new TaskText(request.task());
    }

    Trace trace() {
        return journal.trace();
    }

    Budget budget() {
        return new Budget(model.contextTokens(), model.promptTokensPerSecond());
    }

    boolean hasProjectDocs(AgentId agent) {
        return !roster.require(agent).requiredDocs().isEmpty()
                || !config.requiredDocs().getOrDefault(agent, List.of()).isEmpty();
    }

    CheckFiles checkFiles() {
        return CheckFiles.of(config.checks());
    }

    Templates templates() {
        return commons.templates();
    }

    List<String> terms(String text) {
        return commons.vocabulary().terms(text);
    }

    /// The task's terms that say what is to be done, as opposed to naming the files that it is done to.
    Set<String> doing(List<String> files) {
        return doing(commons.vocabulary(), request.task(), files);
    }

    static Set<String> doing(Vocabulary vocabulary, String task, List<String> files) {
        var doing = new HashSet<>(vocabulary.terms(task));
        doing.removeAll(Set.copyOf(vocabulary.terms(String.join(" ", files) + " " + EMPTY_VERBS)));
        return doing;
    }

    /// The part of a file that bears on a text.
    Optional<Excerpt> excerpt(String path, String about, int tokens) {
        return text(path).map(text -> Regions.of(path, text, about, this::terms, tokens));
    }

    /// A file's text, or nothing if it is missing or agents may not read it.
    Optional<String> text(String path) {
        try {
            return worktree.read(path);
        } catch (Worktree.Refused _) {
            return Optional.empty();
        }
    }
}
