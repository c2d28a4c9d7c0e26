package dev.precedent.server.http;

import dev.precedent.engine.shape.Json;
import dev.precedent.model.Cancelled;
import dev.precedent.model.PrecedentException;
import dev.precedent.server.ClientFaults;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;

/// An error as RFC 9457 has it.
record Problem(String type, String title, int status, String detail) {
    static final String MEDIA_TYPE = "application/problem+json";

    static Problem of(int status, String detail) {
        return new Problem("about:blank", HttpStatus.getMessage(status), status, detail);
    }

    static Problem of(Throwable failure) {
        int status = switch (failure) {
            case PrecedentException known ->
                switch (known.kind()) {
                    case BAD_INPUT -> HttpStatus.BAD_REQUEST_400;
                    case NOT_FOUND -> HttpStatus.NOT_FOUND_404;
                    case CONFLICT -> HttpStatus.CONFLICT_409;
                    case UNAVAILABLE -> HttpStatus.SERVICE_UNAVAILABLE_503;
                };
            case Cancelled _ -> HttpStatus.SERVICE_UNAVAILABLE_503;
            default -> HttpStatus.INTERNAL_SERVER_ERROR_500;
        };
        return of(status, ClientFaults.explain(failure));
    }

    void send(Response response, Callback sent) {
        response.setStatus(status);
        response.getHeaders().put(HttpHeader.CONTENT_TYPE, MEDIA_TYPE);
        Content.Sink.write(response, true, Json.write(this), sent);
    }
}
