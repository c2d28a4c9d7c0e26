package dev.precedent.cli;

import dev.precedent.cli.terminal.ShellContext;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.setup.Platform;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/// `precedent` by itself, and the options that go before or after any command.
@Command(
        name = "precedent",
        description = {
            "Coding agents that run on your machine and learn from how their decisions turned out.",
            "With no command, opens the window.",
            "",
            "Exit status: 0 done; 1 a run ended rejected, cancelled, interrupted or error; 2 bad usage, input or project settings; 3 a service is unavailable; 130 Ctrl-C."
        },
        footer = {
            "  precedent demo",
            "  precedent run \"Round the corners of the product card\"",
            "  precedent outcome last failed --note 'Use $radius, never a pixel value'",
            "  precedent runs retry last"
        })
final class WindowCommand implements Callable<Answer> {
    static final String PROJECT = "--project";
    static final String JSON = "--json";

    private final Invocation call;
    private final WindowOpener window;

    @Option(
            names = JSON,
            scope = ScopeType.INHERIT,
            order = 101,
            arity = "0",
            description = "Print one JSON value, and nothing else.")
    boolean json;

    @Option(names = "--help", scope = ScopeType.INHERIT, order = 102, usageHelp = true, description = "Show this help.")
    boolean help;

    @Option(
            names = "--version",
            scope = ScopeType.INHERIT,
            order = 103,
            versionHelp = true,
            description = "Show the version.")
    boolean version;

    WindowCommand(Invocation call, WindowOpener window) {
        this.call = call;
        this.window = window;
    }

    @Option(
            names = PROJECT,
            paramLabel = "DIR",
            scope = ScopeType.INHERIT,
            order = 100,
            description = "The repository. Default: the one around the current folder.")
    void project(@Nullable Path folder) {
        if (folder != null) {
            call.useProject(folder);
        }
    }

    @Override
    public Answer call() {
        requireDisplay(call.shell(), "`precedent --help` lists the commands that need none.");
        window.open(call.precedent(), call.folder(), false);
        return Answer.of(Map.of("project", call.folder().toString()), _ -> {});
    }

    /// Without this, JavaFX's own complaint is a stack trace.
    static void requireDisplay(ShellContext shell, String otherwise) {
        if (Platform.current() == Platform.LINUX && !shell.has("DISPLAY")) {
            throw PrecedentException.unavailable("The window needs a display, and DISPLAY is not set. " + otherwise);
        }
    }
}
