package dev.precedent.engine.run;

import dev.precedent.engine.agent.AgentWiring;
import dev.precedent.engine.agent.Conclusion;
import dev.precedent.engine.agent.Job;
import dev.precedent.engine.agent.Journal;
import dev.precedent.engine.agent.Library;
import dev.precedent.engine.api.ProjectSettings;
import dev.precedent.engine.port.LanguageModel;
import dev.precedent.engine.port.ModelServer;
import dev.precedent.engine.port.Worktree;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.RunId;
import dev.precedent.model.project.ProjectConfig;
import dev.precedent.model.project.Roster;
import dev.precedent.model.run.ImplementerKind;
import dev.precedent.model.run.RunRequest;
import dev.precedent.model.run.TouchUp;
import java.util.List;

/// Checks what a run needs, before it begins and before any call to the model.
public record Preflight(ProjectSettings settings, Library library, ModelServer models, AgentWiring agents) {
    /// A run that may begin, once it has its files and its journal.
    ///
    /// @param link the paths that its worktree is to have linked
    /// @param leftOut the files that it takes out of an earlier change
    record Cleared(List<String> link, List<String> leftOut, Work work) {}

    interface Work {
        Conclusion conduct(RunId id, Worktree files, Journal journal);
    }

    Cleared check(RunRequest request) {
        checkTask(request.task());
        ProjectConfig config = settings.config();
        Roster roster = settings.roster();
        library.verify();
        requireTrust(config);
        LanguageModel model = models.connect();
        if (request.implementer() == ImplementerKind.TOOLS && !model.facts().callsTools()) {
            throw PrecedentException.badInput(
                    "%s cannot call tools. Use the planned implementer, or choose another model."
                            .formatted(model.name()));
        }
        return new Cleared(
                config.link(),
                List.of(),
                (id, files, journal) -> agents.conduct(
                        new Job(id, request, config, roster, () -> model, files, agents.readerOf(files), journal)));
    }

    /// It works while the model's server is down.
    Cleared check(RunRequest request, TouchUp edit) {
        ProjectConfig config = settings.config();
        requireTrust(config);
        Roster roster = settings.roster();
        return new Cleared(
                config.link(),
                edit instanceof TouchUp.LeaveOut(List<String> paths) ? paths : List.of(),
                (id, files, journal) -> agents.touchUp(
                        new Job(id, request, config, roster, models::connect, files, agents.readerOf(files), journal),
                        edit));
    }

    static void checkTask(String task) {
        if (task.codePoints().noneMatch(Character::isLetterOrDigit)) {
            throw PrecedentException.badInput("The task is empty. Say what to do, such as \"Style the button\".");
        }
        RunRequest.requireShort(task);
    }

    private void requireTrust(ProjectConfig config) {
        if (!settings.trusted() || !config.equals(settings.config())) {
            throw PrecedentException.badInput(
                    "The checks in %s are new or have changed, and would run on this machine: %s. %s If they are safe, run `precedent trust`."
                            .formatted(
                                    ProjectConfig.FILE_NAME,
                                    String.join("; ", config.checks()),
                                    settings.describeConfinement(config)));
        }
    }
}
