package dev.precedent.engine.run;

import dev.precedent.engine.agent.Commons;
import dev.precedent.engine.api.ProjectSettings;
import dev.precedent.engine.port.LanguageModel;
import dev.precedent.engine.port.ModelServer;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.project.ProjectConfig;
import dev.precedent.model.project.Roster;
import dev.precedent.model.run.ImplementerKind;
import dev.precedent.model.run.RunRequest;

/// What a run needs, checked before it begins and before any call to the model.
record Preflight(ProjectConfig config, Roster roster, LanguageModel model) {
    static Preflight check(RunRequest request, Commons commons, ModelServer models) {
        checkTask(request.task());
        ProjectSettings settings = commons.settings();
        ProjectConfig config = settings.config();
        Roster roster = settings.roster();
        commons.library().verify();
        if (!settings.trusted() || !config.equals(settings.config())) {
            throw PrecedentException.badInput(
                    "The checks in %s are new or have changed, and would run on this machine: %s. %s If they are safe, run `precedent trust`."
                            .formatted(
                                    ProjectConfig.FILE_NAME,
                                    String.join("; ", config.checks()),
                                    settings.describeConfinement(config)));
        }
        LanguageModel model = models.connect();
        if (request.implementer() == ImplementerKind.TOOLS && !model.facts().callsTools()) {
            throw PrecedentException.badInput(
                    "%s cannot call tools. Use the planned implementer, or choose another model."
                            .formatted(model.name()));
        }
        return new Preflight(config, roster, model);
    }

    static void checkTask(String task) {
        if (task.codePoints().noneMatch(Character::isLetterOrDigit)) {
            throw PrecedentException.badInput("The task is empty. Say what to do, such as \"Style the button\".");
        }
        RunRequest.requireShort(task);
    }
}
