package dev.precedent.cli;

import dev.precedent.cli.terminal.ShellContext;
import dev.precedent.engine.shape.McpClient;
import dev.precedent.engine.shape.McpSettings;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "mcp",
        description = {
            "Serve MCP to an editor over standard input and output.",
            "The editor starts it; `precedent mcp config CLIENT` prints the settings for that."
        },
        footer = {"  precedent mcp --project ../shop", "  precedent mcp config cursor"})
record McpCommand(Invocation invocation, Servers servers) implements Callable<Answer> {
    record Settings(McpClient client, String file, String settings) {}

    @Override
    public Answer call() {
        ShellContext shell = invocation.shell();
        if (shell.interactive()) {
            invocation.terminal().note("Waiting for an MCP client. To set one up, see `precedent mcp config --help`.");
        }
        servers.speakMcp(invocation.precedent(), invocation.folder(), invocation.progress(), shell.in(), shell.out());
        return Answer.NOTHING;
    }

    @Command(
            name = "config",
            description = "Print the settings with which a client starts Precedent on this project.",
            footer = {"  precedent mcp config claude-code", "  precedent mcp config codex"})
    Answer config(
            @Parameters(paramLabel = "CLIENT", description = "claude-code, cursor, vscode or codex.")
                    McpClient client) {
        String settings = McpSettings.of(
                        invocation.settings().project().root(),
                        invocation.precedent().home(),
                        invocation.shell().environment())
                .text(client);
        return Answer.of(new Settings(client, client.file(), settings), _ -> {
            invocation.terminal().note("For %s, add this to %s:".formatted(client.title(), client.file()));
            invocation.terminal().printRaw(settings);
        });
    }
}
