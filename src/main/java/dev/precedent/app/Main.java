package dev.precedent.app;

import dev.precedent.cli.Cli;
import dev.precedent.cli.terminal.Shell;
import dev.precedent.engine.api.Precedent;
import dev.precedent.services.Folders;
import dev.precedent.ui.Window;

/// The entry point of every command, the window included.
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        // The tokenizer under the embedding model calls home unless this is set before its first use.
        System.setProperty("ai.djl.offline", "true");
        Logging.silence();
        var servers = new ServerWiring(System.getenv());
        new Cli(
                        Main::precedent,
                        (precedent, folder, demo) -> Window.open(precedent, folder, demo, servers::serveWindow),
                        servers,
                        Shell.ofProcess())
                .executeAndExit(arguments);
    }

    private static Precedent precedent() {
        Folders folders = Folders.from(System.getenv());
        Logging.writeTo(folders.logs());
        return new PrecedentApp(folders, System.getenv());
    }
}
