package dev.precedent.cli;

import dev.precedent.engine.api.Session;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "serve",
        description = {
            "Serve HTTP, the live feed and MCP on loopback, until Ctrl-C.",
            "Once it listens, it prints its address and the file that holds the bearer token."
        },
        footer = {"  precedent serve", "  precedent serve --port 0 --json"})
final class ServeCommand implements Callable<Answer> {
    private final Invocation call;
    private final Servers servers;

    @Option(
            names = "--port",
            paramLabel = "N",
            description = "The port, or 0 for any free one. Default: PRECEDENT_PORT, or else 7341.")
    @Nullable
    String port;

    record Address(String url, int port, String mcpUrl, String tokenFile) {}

    ServeCommand(Invocation call, Servers servers) {
        this.call = call;
        this.servers = servers;
    }

    @Override
    public Answer call() {
        Session session = call.session();
        Servers.Listening server = servers.listen(session, port);
        try (var _ = server.running();
                var _ = session.chores().inBackground(call.progress())) {
            call.show(address(server));
            Thread.sleep(Long.MAX_VALUE);
        } catch (InterruptedException _) {
            call.terminal().note("Stopped.");
        }
        return Answer.NOTHING;
    }

    private Answer address(Servers.Listening server) {
        var address = new Address(
                server.url().toString(),
                server.url().getPort(),
                server.mcpUrl().toString(),
                server.tokenFile().toString());
        return Answer.of(
                address,
                page -> page.line("Serving " + call.settings().project().root() + ". Ctrl-C stops it.")
                        .field("HTTP", address.url())
                        .field("MCP", address.mcpUrl())
                        .field("Token file", address.tokenFile()));
    }
}
