package dev.precedent.app;

import dev.precedent.cli.Cli;
import dev.precedent.cli.terminal.ShellContext;
import dev.precedent.engine.api.Precedent;
import dev.precedent.services.Folders;
import dev.precedent.ui.Window;
import java.util.Map;

/// The entry point of every command, the window included.
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        keepQuiet();
        cli(ShellContext.ofProcess()).executeAndExit(arguments);
    }

    static void keepQuiet() {
        // The tokenizer under the embedding model calls home unless this is set before its first use.
        System.setProperty("ai.djl.offline", "true");
        Logging.silence();
    }

    static Cli cli(ShellContext shell) {
        var servers = new ServerWiring(shell.environment());
        return new Cli(
                () -> precedent(shell.environment()),
                (precedent, folder, demo) -> Window.open(precedent, folder, demo, servers::serveWindow),
                servers,
                shell);
    }

    private static Precedent precedent(Map<String, String> env) {
        Folders folders = Folders.from(env);
        folders.claimHome();
        Logging.writeTo(folders);
        return new PrecedentApp(folders, env);
    }
}
