package dev.precedent.server.http;

import dev.precedent.engine.shape.Json;
import dev.precedent.server.Requests;
import io.javalin.http.ContentTooLargeResponse;
import io.javalin.http.ContentType;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import io.javalin.http.HandlerType;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.function.BiFunction;
import java.util.function.Function;

/// One operation. Both the router and the OpenAPI description are made from it.
///
/// @param input the query of a `GET` or `DELETE`, and the body of the rest
record Route<I extends Record>(
        HandlerType method,
        String path,
        String summary,
        Class<I> input,
        Answer answer,
        BiFunction<Context, I, Object> work)
        implements Handler {

    /// The input of a route that takes none.
    record Nothing() {}

    /// What a route gives when it succeeds.
    record Answer(HttpStatus status, Class<? extends Record> shape, boolean many) {
        static Answer one(Class<? extends Record> shape) {
            return new Answer(HttpStatus.OK, shape, false);
        }

        static Answer many(Class<? extends Record> shape) {
            return new Answer(HttpStatus.OK, shape, true);
        }

        Answer with(HttpStatus other) {
            return new Answer(other, shape, many);
        }
    }

    static Route<Nothing> plain(
            HandlerType method, String path, String summary, Answer answer, Function<Context, Object> work) {
        return new Route<>(method, path, summary, Nothing.class, answer, (request, _) -> work.apply(request));
    }

    boolean takesBody() {
        return !method.equals(HandlerType.GET) && !method.equals(HandlerType.DELETE);
    }

    @Override
    public void handle(Context request) throws IOException {
        I given = takesBody()
                ? Requests.fromJson(input, Requests.parse(body(request)))
                : Requests.fromTexts(input, request.queryParamMap());
        send(request, answer.status().getCode(), ContentType.JSON, work.apply(request, given));
    }

    static void send(Context request, int status, String type, Object shape) {
        request.status(status).contentType(type).result(Json.write(shape).getBytes(StandardCharsets.UTF_8));
    }

    /// The gate has refused a long body that said its length. One in chunks does not say.
    private static byte[] body(Context request) throws IOException {
        byte[] body = request.bodyInputStream().readNBytes(Requests.LIMIT + 1);
        if (body.length > Requests.LIMIT) {
            throw new ContentTooLargeResponse(Requests.TOO_LARGE);
        }
        return body;
    }
}
