package dev.precedent.testing;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.precedent.model.Sha256;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import java.util.stream.Stream;

/// A server on loopback that speaks Ollama's API, says what a test tells it to, and records what it was asked.
///
/// A chat is answered from the queue ([#reply], [#enqueue]), and once that is empty by the function ([#answer]).
public final class ScriptedOllama implements AutoCloseable {
    /// The model that is installed at the start.
    public static final String MODEL = "scripted-coder:latest";

    /// A model of this name has 1.7 billion parameters, and any other 14.
    public static final String SMALL_MODEL = "scripted-small:latest";

    private static final ObjectMapper JSON = new ObjectMapper();

    /// A request of any kind.
    public record Request(String method, String path, JsonNode body) {}

    /// One turn of a chat. The role is "system", "user" or "assistant".
    public record Turn(String role, String content) {}

    /// A request to `/api/chat`.
    public record Chat(JsonNode body) {
        public List<Turn> messages() {
            return body.path("messages")
                    .valueStream()
                    .map(message -> new Turn(
                            message.path("role").asText(),
                            message.path("content").asText()))
                    .toList();
        }

        public String lastMessage() {
            return messages().getLast().content();
        }

        /// All of the messages as one text.
        public String text() {
            return messages().stream().map(Turn::content).collect(joining("\n"));
        }

        /// The JSON schema that the reply must follow: a missing node for free text.
        public JsonNode format() {
            return body.path("format");
        }

        /// Whether that schema has this property at its top level.
        public boolean asksFor(String property) {
            return format().path("properties").has(property);
        }
    }

    /// An installed model.
    public record Model(
            String name,
            long bytes,
            int contextTokens,
            List<String> capabilities,
            String family,
            String template,
            String modelfile) {
        public Model(String name, long bytes, int contextTokens, List<String> capabilities, String family) {
            this(name, bytes, contextTokens, capabilities, family, "{{ range .Messages }}{{ .Content }}{{ end }}", "");
        }

        public Model shownWith(String otherTemplate, String otherModelfile) {
            return new Model(name, bytes, contextTokens, capabilities, family, otherTemplate, otherModelfile);
        }

        public static Model chat(String name, long bytes) {
            return new Model(name, bytes, 8192, List.of("completion"), "llama");
        }

        /// One that a run takes through the tool loop.
        public static Model withTools(int contextTokens) {
            return new Model(MODEL, 9_000_000_000L, contextTokens, List.of("completion", "tools"), "qwen2");
        }
    }

    private final List<Request> requests = new CopyOnWriteArrayList<>();
    private final Queue<ScriptedReply> queue = new ConcurrentLinkedQueue<>();
    private final Map<String, Model> installed = new ConcurrentHashMap<>();
    private final Map<String, Model> library = new ConcurrentHashMap<>();
    private final LoopbackServer server = new LoopbackServer(this::serve);
    private volatile Function<Chat, ScriptedReply> script =
            _ -> ScriptedReply.status(500, "the test scripted no reply");
    private volatile String version = "0.24.0";

    public ScriptedOllama() {
        install(Model.chat(MODEL, 1_000_000_000));
    }

    /// The value for `OLLAMA_HOST`.
    public String host() {
        return server.address().toString();
    }

    public ScriptedOllama reply(String... texts) {
        return enqueue(Stream.of(texts).map(ScriptedReply::text).toArray(ScriptedReply[]::new));
    }

    public ScriptedOllama enqueue(ScriptedReply... replies) {
        queue.addAll(List.of(replies));
        return this;
    }

    /// Sets the function. It runs on each request's own thread, so it may block to hold that reply back.
    public ScriptedOllama answer(Function<Chat, ScriptedReply> script) {
        this.script = script;
        return this;
    }

    public ScriptedOllama install(Model model) {
        installed.put(model.name(), model);
        return this;
    }

    public ScriptedOllama uninstallAll() {
        installed.clear();
        return this;
    }

    /// Puts a model in the library, from where it can be pulled.
    public ScriptedOllama offer(Model model) {
        library.put(model.name(), model);
        return this;
    }

    public ScriptedOllama version(String version) {
        this.version = version;
        return this;
    }

    public List<Request> requests() {
        return List.copyOf(requests);
    }

    public List<Chat> chats() {
        return requests.stream()
                .filter(request -> request.path().equals("/api/chat"))
                .map(request -> new Chat(request.body()))
                .toList();
    }

    /// How many requests are being served now. One that hangs counts until its client lets go.
    public int openRequests() {
        return server.openConnections();
    }

    /// Stops answering, and cuts the replies in progress.
    @Override
    public void close() {
        server.close();
    }

    private void serve(LoopbackServer.Call call) throws IOException {
        JsonNode body = call.path().startsWith("/api/blobs/") ? JSON.missingNode() : JSON.readTree(call.body());
        requests.add(new Request(call.method(), call.path(), body));
        String name = body.path("model").asText();
        String tagged = name.contains(":") ? name : name + ":latest";
        switch (call.path()) {
            case "/api/version" -> call.json(200, Map.of("version", version));
            case "/api/tags" ->
                call.json(
                        200,
                        Map.of(
                                "models",
                                installed.values().stream()
                                        .map(ScriptedOllama::listed)
                                        .toList()));
            case "/api/pull" -> pull(call, tagged);
            case "/api/create" -> {
                install(Model.chat(tagged, 1_000_000_000));
                call.line(Map.of("status", "success"));
                call.end();
            }
            case String blob
            when blob.startsWith("/api/blobs/") ->
                call.bytes(
                        call.method().equals("HEAD") ? 404 : blob.endsWith(Sha256.of(call.body())) ? 201 : 400,
                        new byte[0]);
            case "/api/show", "/api/chat" -> {
                Model model = installed.get(tagged);
                if (model == null) {
                    call.json(404, Map.of("error", "model '" + name + "' not found"));
                } else if (call.path().equals("/api/show")) {
                    call.json(200, shown(model));
                } else {
                    var chat = new Chat(body);
                    Objects.requireNonNullElseGet(queue.poll(), () -> script.apply(chat))
                            .send(chat, call);
                }
            }
            default -> call.json(404, Map.of("error", "page not found"));
        }
    }

    private void pull(LoopbackServer.Call call, String name) throws IOException {
        call.line(Map.of("status", "pulling manifest"));
        Model model = library.get(name);
        if (model == null) {
            call.line(Map.of("error", "pull model manifest: file does not exist"));
        } else {
            for (long completed : new long[] {model.bytes() / 2, model.bytes()}) {
                call.line(Map.of(
                        "status",
                        "pulling 1a2b",
                        "digest",
                        "sha256:1a2b",
                        "total",
                        model.bytes(),
                        "completed",
                        completed));
            }
            install(model);
            call.line(Map.of("status", "success"));
        }
        call.end();
    }

    private static Map<String, Object> listed(Model model) {
        return Map.of("name", model.name(), "size", model.bytes(), "details", Map.of("family", model.family()));
    }

    private static Map<String, Object> shown(Model model) {
        return Map.of(
                "capabilities", model.capabilities(),
                "template", model.template(),
                "modelfile", model.modelfile(),
                "details", Map.of("family", model.family()),
                "model_info",
                        Map.of(
                                "general.architecture",
                                model.family(),
                                "general.parameter_count",
                                model.name().equals(SMALL_MODEL) ? 1_700_000_000L : 14_000_000_000L,
                                model.family() + ".context_length",
                                model.contextTokens()));
    }
}
