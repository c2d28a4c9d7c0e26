package dev.precedent.app;

import dev.precedent.cli.Servers;
import dev.precedent.engine.api.Precedent;
import dev.precedent.engine.api.Session;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.Progress;
import dev.precedent.model.Words;
import dev.precedent.model.live.Subscription;
import dev.precedent.server.http.HttpServer;
import dev.precedent.server.http.Token;
import dev.precedent.server.mcp.HttpEndpoint;
import dev.precedent.server.mcp.StdioServer;
import dev.precedent.services.Folders;
import dev.precedent.services.SecretFiles;
import dev.precedent.ui.state.EditorServer;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/// Starts the servers for the commands and for the window. Nothing of them is loaded before that.
public final class ServerWiring implements Servers {
    private static final String PORT_SETTING = "PRECEDENT_PORT";
    private static final String USUAL_PORT = "7341";
    private static final int HIGHEST_PORT = 65_535;
    private static final String TOKEN_FILE = "http.token";

    private final Map<String, String> env;
    private Subscription windows = () -> {};

    public ServerWiring(Map<String, String> env) {
        this.env = env;
    }

    @Override
    public Listening listen(Session session, @Nullable String port) {
        return listen(session, token(), port);
    }

    @Override
    public void speakMcp(Precedent precedent, Path folder, Progress progress, InputStream in, OutputStream out) {
        new StdioServer(precedent, folder, progress, out).serve(in);
    }

    /// Serves the window's project in place of the one before, which has the port. The window goes on if it cannot.
    public synchronized Subscription serveWindow(Session session, Consumer<EditorServer.Status> report) {
        windows.close();
        try {
            Token token = token();
            Listening server = listen(session, token, null);
            windows = server.running();
            report.accept(new EditorServer.Status.Listening(server.url(), token.value()));
        } catch (PrecedentException e) {
            report.accept(new EditorServer.Status.Off(e.getMessage()));
        }
        return windows;
    }

    private Listening listen(Session session, Token token, @Nullable String port) {
        HttpServer server = HttpServer.start(session, token, port(port));
        return new Listening(server.url(), server.url().resolve(HttpEndpoint.PATH), token.file(), server::close);
    }

    private int port(@Nullable String asked) {
        String port = Optional.ofNullable(asked)
                .or(() -> Optional.ofNullable(env.get(PORT_SETTING)).filter(value -> !value.isBlank()))
                .orElse(USUAL_PORT)
                .strip();
        if (!port.matches("\\d{1,5}") || Integer.parseInt(port) > HIGHEST_PORT) {
            throw PrecedentException.badInput("%s must be a number from 0 to %s, not \"%s\"."
                    .formatted(asked == null ? PORT_SETTING : "The port", HIGHEST_PORT, Words.shorten(port, 40)));
        }
        return Integer.parseInt(port);
    }

    private Token token() {
        var secrets = new SecretFiles(Folders.from(env));
        try {
            return new Token(secrets.keep(TOKEN_FILE), secrets.file(TOKEN_FILE));
        } catch (IOException e) {
            throw PrecedentException.unavailable(
                    "Precedent cannot write %s. Check the folder's owner and that the disk has room."
                            .formatted(secrets.file(TOKEN_FILE)),
                    e);
        }
    }
}
