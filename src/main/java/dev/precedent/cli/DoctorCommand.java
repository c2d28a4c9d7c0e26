package dev.precedent.cli;

import dev.precedent.cli.page.SetupPages;
import dev.precedent.engine.shape.HealthShape;
import dev.precedent.model.setup.Health;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

@Command(
        name = "doctor",
        description = {
            "Report each part that a run needs, and the remedy for what is missing.",
            "Installs nothing. Exits with 3 when a part is missing."
        },
        footer = {"  precedent doctor", "  precedent doctor --json"})
record DoctorCommand(Invocation invocation) implements Callable<Answer> {
    @Override
    public Answer call() {
        return report(invocation, invocation.precedent().setup().doctor());
    }

    static Answer report(Invocation call, Health health) {
        return Answer.of(
                        HealthShape.of(health),
                        page -> SetupPages.health(page, health, call.precedent().home()))
                .ending(health.ok() ? ExitStatus.DONE : ExitStatus.UNAVAILABLE, "");
    }
}
