package dev.precedent.cli;

import dev.precedent.cli.page.SetupPages;
import dev.precedent.cli.terminal.Hint;
import dev.precedent.engine.api.ProjectSettings;
import dev.precedent.model.project.ProjectConfig;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

@Command(
        name = "trust",
        description = {
            "Allow the checks in precedent.yaml to run on this machine.",
            "They need trusting again whenever they change."
        },
        footer = {"  precedent trust", "  precedent trust --project ../shop"})
record TrustCommand(Invocation invocation) implements Callable<Answer> {
    record Trusted(boolean trusted, List<String> checks, List<String> link, String confinement) {}

    @Override
    public Answer call() {
        ProjectSettings settings = invocation.settings();
        ProjectConfig config = settings.config();
        settings.trust(config);
        String confinement = settings.describeConfinement(config);
        return Answer.of(new Trusted(true, config.checks(), config.link(), confinement), page -> {
            if (config.checks().isEmpty()) {
                page.line("This project has no checks to trust, so its runs end unverified.")
                        .next(new Hint("init", "look for some"));
            } else {
                SetupPages.checks(page, config, confinement).line("Trusted until they change.");
            }
        });
    }
}
