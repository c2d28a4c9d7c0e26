package dev.precedent.engine.run;

import dev.precedent.engine.agent.Conclusion;
import dev.precedent.engine.agent.Job;
import dev.precedent.engine.agent.Orchestrator;
import dev.precedent.engine.agent.ProjectServices;
import dev.precedent.engine.agent.TouchUpRun;
import dev.precedent.engine.api.ProjectSettings;
import dev.precedent.engine.port.LanguageModel;
import dev.precedent.engine.port.ModelServer;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.project.ProjectConfig;
import dev.precedent.model.project.Roster;
import dev.precedent.model.run.ImplementerKind;
import dev.precedent.model.run.RunRequest;
import dev.precedent.model.run.TouchUp;
import java.util.function.Function;
import java.util.function.Supplier;

/// What a run needs, checked before it begins and before any call to the model.
///
/// @param work what is then to be done
record Preflight(ProjectConfig config, Roster roster, Supplier<LanguageModel> model, Function<Job, Conclusion> work) {
    static Preflight check(RunRequest request, ProjectServices services, ModelServer models) {
        checkTask(request.task());
        ProjectConfig config = services.settings().config();
        Roster roster = services.settings().roster();
        services.library().verify();
        requireTrust(services.settings(), config);
        LanguageModel model = models.connect();
        if (request.implementer() == ImplementerKind.TOOLS && !model.facts().callsTools()) {
            throw PrecedentException.badInput(
                    "%s cannot call tools. Use the planned implementer, or choose another model."
                            .formatted(model.name()));
        }
        return new Preflight(config, roster, () -> model, Orchestrator::conduct);
    }

    /// It works while the model's server is down.
    static Preflight check(TouchUp edit, ProjectSettings settings, ModelServer models) {
        ProjectConfig config = settings.config();
        requireTrust(settings, config);
        return new Preflight(config, settings.roster(), models::connect, job -> new TouchUpRun(job, edit).conduct());
    }

    static void checkTask(String task) {
        if (task.codePoints().noneMatch(Character::isLetterOrDigit)) {
            throw PrecedentException.badInput("The task is empty. Say what to do, such as \"Style the button\".");
        }
        RunRequest.requireShort(task);
    }

    private static void requireTrust(ProjectSettings settings, ProjectConfig config) {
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
