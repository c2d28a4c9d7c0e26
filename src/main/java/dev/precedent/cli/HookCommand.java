package dev.precedent.cli;

import dev.precedent.engine.api.GitHook;
import dev.precedent.engine.shape.McpSettings;
import dev.precedent.model.PrecedentException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "hook",
        description = "Have git check each commit against the guards.",
        footer = {"  precedent hook install git", "  precedent hook remove git"})
record HookCommand(Invocation invocation) implements Callable<Answer> {
    enum Client {
        GIT
    }

    record Edited(Client client, String file) {}

    @Override
    public Answer call() {
        throw PrecedentException.badInput(
                "Say what to do: `precedent hook install git`, or `precedent hook remove git`.");
    }

    @Command(
            name = "install",
            description = "Add a pre-commit hook, beside any that is there.",
            footer = "  precedent hook install git")
    Answer install(@Parameters(paramLabel = "CLIENT", description = "git.") Client client) {
        Path file = hook().install(McpSettings.ownLauncher());
        return Answer.of(
                new Edited(client, file.toString()), page -> page.line("Each commit is now checked, by " + file));
    }

    @Command(
            name = "remove",
            description = "Take it out again, and keep all else.",
            footer = "  precedent hook remove git")
    Answer remove(@Parameters(paramLabel = "CLIENT", description = "git.") Client client) {
        Path file = hook().remove();
        return Answer.of(new Edited(client, file.toString()), page -> page.line("Precedent is not in " + file));
    }

    private GitHook hook() {
        return invocation.precedent().gitHook(invocation.folder());
    }
}
