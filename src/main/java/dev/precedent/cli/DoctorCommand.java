package dev.precedent.cli;

import dev.precedent.cli.page.SetupPages;
import dev.precedent.engine.shape.HealthShape;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.Words;
import dev.precedent.model.setup.Health;
import dev.precedent.model.setup.Part;
import java.time.temporal.ChronoUnit;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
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
        Health health = invocation.precedent().setup().doctor();
        return report(
                invocation,
                new Health(Stream.concat(health.parts().stream(), hooks()).toList(), health.model()));
    }

    /// A run needs none of them, so none counts as missing.
    private Stream<Part> hooks() {
        try {
            return invocation.precedent().hooks(invocation.folder()).standings().stream()
                    .filter(hook -> hook.installed() || hook.fault() != null)
                    .map(hook -> new Part(
                            Words.of(hook.editor()),
                            true,
                            hook.lastCall() == null
                                    ? "Its hooks are installed, and it has not called yet."
                                    : "It last called at " + hook.lastCall().truncatedTo(ChronoUnit.SECONDS) + ".",
                            hook.fault() == null
                                    ? null
                                    : "A hook failed, and the agent was let go on. " + hook.fault()));
        } catch (PrecedentException _) {
            // Outside a repository there are none.
            return Stream.empty();
        }
    }

    static Answer report(Invocation call, Health health) {
        return Answer.of(
                        HealthShape.of(health),
                        page -> SetupPages.health(page, health, call.precedent().home()))
                .ending(health.ok() ? ExitStatus.DONE : ExitStatus.UNAVAILABLE, "");
    }
}
