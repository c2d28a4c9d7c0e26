package dev.precedent.server.http;

import dev.precedent.engine.api.Session;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.Words;
import dev.precedent.server.Requests;
import dev.precedent.server.mcp.HttpEndpoint;
import io.javalin.Javalin;
import io.javalin.compression.CompressionStrategy;
import io.javalin.config.JettyConfig;
import io.javalin.config.RoutesConfig;
import io.javalin.http.ContentType;
import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import io.javalin.http.MethodNotAllowedResponse;
import io.javalin.router.EndpointNotFound;
import io.javalin.util.JavalinBindException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.eclipse.jetty.ee10.servlet.ServletHolder;
import org.eclipse.jetty.http.HttpFields;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.handler.ErrorHandler;
import org.eclipse.jetty.util.Callback;

/// Serves one project on loopback: the routes, the feed and MCP.
public final class HttpServer implements AutoCloseable {
    private static final String LOOPBACK = "127.0.0.1";
    private static final Duration SLOWEST_READER = Duration.ofSeconds(10);

    private final HttpEndpoint mcp;
    private final EventFeed feed;
    private final Javalin javalin;

    HttpServer(Session session, Token token, Duration slowestReader) {
        mcp = new HttpEndpoint(session);
        feed = new EventFeed(session.live(), slowestReader);
        javalin = Javalin.create(config -> {
            config.startup.showJavalinBanner = false;
            config.startup.showOldJavalinVersionWarning = false;
            config.startup.startupWatcherEnabled = false;
            config.concurrency.useVirtualThreads = true;
            config.http.prefer405over404 = true;
            config.http.compressionStrategy = CompressionStrategy.NONE;
            config.router.javaLangErrorHandler(
                    (response, error) -> response.setStatus(Problem.of(error).status()));
            mount(config.jetty, token);
            route(config.routes, session);
        });
    }

    /// Returns once it listens. Port 0 takes any free one.
    public static HttpServer start(Session session, Token token, int port) {
        return new HttpServer(session, token, SLOWEST_READER).listen(port);
    }

    public URI url() {
        return URI.create("http://%s:%s".formatted(LOOPBACK, javalin.port()));
    }

    @Override
    public void close() {
        try (mcp) {
            feed.close();
        } finally {
            javalin.stop();
        }
    }

    HttpServer listen(int port) {
        try {
            javalin.start(LOOPBACK, port);
            return this;
        } catch (JavalinBindException e) {
            close();
            throw PrecedentException.unavailable(
                    "Port %s is taken or not allowed; another Precedent may be serving on it. Set PRECEDENT_PORT to another port, or to 0 for any free one."
                            .formatted(port),
                    e);
        }
    }

    /// Each method and path that the router serves.
    List<String> routes() {
        return javalin.unsafe.internalRouter.allHttpHandlers().stream()
                .map(handler -> handler.endpoint.method.name() + " " + handler.endpoint.path)
                .filter(route -> !route.startsWith("WEBSOCKET"))
                .toList();
    }

    int followers() {
        return feed.followers();
    }

    private void mount(JettyConfig jetty, Token token) {
        jetty.modifyServer(server -> {
            server.setHandler(new Gate(token));
            server.setErrorHandler(HttpServer::explainStatus);
        });
        jetty.modifyServletContextHandler(context -> {
            var servlet = new ServletHolder(mcp.servlet());
            servlet.setAsyncSupported(true);
            context.addServlet(servlet, HttpEndpoint.PATH);
            context.setDefaultRequestCharacterEncoding(StandardCharsets.UTF_8.name());
            context.setErrorHandler(HttpServer::explainStatus);
        });
    }

    private void route(RoutesConfig router, Session session) {
        List<Route<?>> routes = Stream.concat(
                        Stream.of(
                                        new KnowledgeRoutes(session).all(),
                                        new RuleRoutes(session).all(),
                                        new GuardRoutes(session).all(),
                                        new HookRoutes(session).all())
                                .flatMap(each -> each),
                        new RunRoutes(session.runs(), session.verdicts()).all())
                .toList();
        routes.forEach(route -> router.addHttpHandler(route.method(), route.path(), route));
        router.get(
                OpenApi.PATH,
                request -> Route.send(request, HttpStatus.OK.getCode(), ContentType.JSON, OpenApi.of(routes)));
        feed.addTo(router);
        router.exception(Exception.class, (failure, request) -> send(request, Problem.of(failure)));
        router.exception(HttpResponseException.class, (refusal, request) -> send(request, explain(refusal, request)));
    }

    private static Problem explain(HttpResponseException refusal, Context request) {
        if (refusal instanceof MethodNotAllowedResponse) {
            request.header("Allow", String.join(", ", refusal.getDetails().values()));
        }
        return Problem.of(
                refusal.getStatus(),
                refusal instanceof MethodNotAllowedResponse || refusal instanceof EndpointNotFound
                        ? "There is no route %s %s. %s lists them."
                                .formatted(request.method().name(), Words.shorten(request.path(), 100), OpenApi.PATH)
                        : String.valueOf(refusal.getMessage()));
    }

    private static void send(Context request, Problem problem) {
        Route.send(request, problem.status(), Problem.MEDIA_TYPE, problem);
    }

    /// For what Jetty or the MCP servlet refuse by a status alone.
    private static boolean explainStatus(Request request, Response response, Callback sent) {
        int status = response.getStatus();
        String detail = status == HttpStatus.CONTENT_TOO_LARGE.getCode()
                ? Requests.TOO_LARGE
                : Objects.toString(request.getAttribute(ErrorHandler.ERROR_MESSAGE), "The request was refused.");
        // Jetty hangs up after a request that it cannot parse. A client that is not told uses the connection again.
        response.getHeaders().put(HttpFields.CONNECTION_CLOSE);
        Problem.of(status, detail).send(response, sent);
        return true;
    }
}
