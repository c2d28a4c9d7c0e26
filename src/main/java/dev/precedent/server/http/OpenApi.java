package dev.precedent.server.http;

import dev.precedent.engine.shape.Version;
import dev.precedent.server.Requests;
import dev.precedent.server.Schemas;
import io.javalin.http.ContentType;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/// Describes the routes in OpenAPI 3.1.
final class OpenApi {
    static final String PATH = "/api/openapi.json";

    private final Map<String, Map<String, Object>> paths = new LinkedHashMap<>();
    private final Map<String, Object> shapes = new TreeMap<>();

    private OpenApi() {}

    static Map<String, Object> of(List<Route<?>> routes) {
        var api = new OpenApi();
        routes.forEach(api::add);
        api.add(
                        "get",
                        EventFeed.PATH,
                        "Follow the project's changes over WebSocket",
                        Map.of(
                                "101",
                                Map.of("description", "Each message is a JSON object with a type, a cursor and data.")))
                .put("parameters", parameters(EventFeed.PATH, EventFeed.Query.class));
        api.add("get", PATH, "Read this description", Map.of("200", Map.of("description", "OpenAPI 3.1")));
        return new TreeMap<>(Map.of(
                "openapi",
                "3.1.0",
                "info",
                new TreeMap<>(Map.of("title", "Precedent", "version", Version.CURRENT)),
                "security",
                List.of(Map.of("token", List.of())),
                "paths",
                api.paths,
                "components",
                new TreeMap<>(Map.of(
                        "schemas",
                        api.shapes,
                        "securitySchemes",
                        Map.of("token", new TreeMap<>(Map.of("type", "http", "scheme", "bearer")))))));
    }

    private void add(Route<?> route) {
        Route.Answer answer = route.answer();
        Map<String, Object> shape = reference(answer.shape());
        Map<String, Object> operation = add(
                route.method().name().toLowerCase(Locale.ROOT),
                route.path(),
                route.summary(),
                Map.of(
                        Integer.toString(answer.status().getCode()),
                        described(
                                answer.status().getMessage(),
                                ContentType.JSON,
                                answer.many() ? new TreeMap<>(Map.of("type", "array", "items", shape)) : shape)));
        operation.put("parameters", parameters(route.path(), route.takesBody() ? Route.Nothing.class : route.input()));
        if (route.takesBody() && route.input() != Route.Nothing.class) {
            Map<String, Object> body =
                    described(Requests.TOO_LARGE, ContentType.JSON, Schemas.ofRequest(route.input()));
            body.put("required", true);
            operation.put("requestBody", body);
        }
    }

    private Map<String, Object> add(String method, String path, String summary, Map<String, Object> success) {
        var responses = new LinkedHashMap<>(success);
        responses.put("default", described("What went wrong", Problem.MEDIA_TYPE, reference(Problem.class)));
        var operation = new LinkedHashMap<String, Object>(Map.of("summary", summary));
        operation.put("responses", responses);
        paths.computeIfAbsent(path, _ -> new LinkedHashMap<>()).put(method, operation);
        return operation;
    }

    private Map<String, Object> reference(Class<? extends Record> shape) {
        String name = shape.getSimpleName().replace("Shape", "");
        shapes.computeIfAbsent(name, _ -> Schemas.WHOLE.ofAnswer(shape));
        return Map.of("$ref", "#/components/schemas/" + name);
    }

    private static List<Parameter> parameters(String path, Class<? extends Record> query) {
        return Stream.concat(
                        Stream.of(new Parameter("id", "path", true, Map.of("type", "string")))
                                .filter(_ -> path.contains("{id}")),
                        Stream.of(query.getRecordComponents())
                                .map(field -> new Parameter(
                                        field.getName(),
                                        "query",
                                        !Schemas.isOptional(field),
                                        Schemas.ofRequest(field))))
                .toList();
    }

    private static Map<String, Object> described(String description, String mediaType, Object schema) {
        return new TreeMap<>(
                Map.of("description", description, "content", Map.of(mediaType, Map.of("schema", schema))));
    }

    record Parameter(String name, String in, boolean required, Map<String, Object> schema) {}
}
