package dev.precedent.ollama;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.precedent.engine.setup.Weights;
import dev.precedent.model.Cancelled;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.Progress;
import dev.precedent.model.Sha256;
import java.io.IOException;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/// Brings one model to a server, from the library or from files. All goes over HTTP, so the server may be anywhere.
final class ModelTransfer {
    /// The server is silent while it verifies or converts gigabytes.
    private static final Patience SLOW_WORK = Patience.of(Duration.ofHours(1));

    private static final Pattern UNREACHABLE = Pattern.compile("dial tcp|proxyconnect|tls:|timeout|EOF|Forbidden");
    private static final String TOKENIZER_CONFIG = "tokenizer_config.json";

    private final OllamaHttp http;
    private final String name;
    private final Progress progress;

    ModelTransfer(OllamaHttp http, String name, Progress progress) {
        this.http = http;
        this.name = name;
        this.progress = progress;
    }

    void pull() {
        progress.say("Asking Ollama's library for " + name);
        var layers = new HashMap<String, JsonNode>();
        try {
            untilSuccess("/api/pull", Map.of("model", name), line -> {
                if (line.has("total")) {
                    layers.put(line.path("digest").asText(), line);
                    progress.report(
                            "Downloading " + name, sum(layers.values(), "completed"), sum(layers.values(), "total"));
                }
            });
        } catch (Refusal refusal) {
            if (refusal.reason().contains("does not exist")) {
                throw PrecedentException.notFound("Ollama's library has no model " + name + ".");
            }
            throw PrecedentException.unavailable(
                    UNREACHABLE.matcher(refusal.reason()).find()
                            ? "Ollama's library cannot be reached."
                            : "Ollama could not download %s: %s.".formatted(name, refusal.reason()),
                    refusal);
        }
    }

    void create(Path source) {
        try {
            Map<String, Object> request = Files.isDirectory(source)
                    ? Map.of("model", name, "files", uploadFolder(source), "quantize", "q8_0")
                    : Map.of("model", name, "files", Map.of("model.gguf", upload(source)));
            progress.say("Converting " + name + ", which can take a few minutes");
            untilSuccess("/api/create", request, line -> {
                if (line.has("total")) {
                    progress.report(
                            "Quantizing " + name,
                            line.path("completed").asLong(),
                            line.path("total").asLong());
                }
            });
        } catch (Refusal refusal) {
            throw PrecedentException.badInput("Ollama could not import %s: %s.".formatted(name, refusal.reason()));
        } catch (IOException e) {
            Cancelled.check();
            throw PrecedentException.badInput("Cannot read %s: %s".formatted(source, e.getMessage()));
        }
    }

    /// Only a last line of `success` shows that the work was finished.
    private void untilSuccess(String path, Object request, Consumer<JsonNode> onLine) {
        var succeeded = new AtomicBoolean();
        http.stream(path, request, SLOW_WORK, line -> {
            succeeded.set(line.path("status").asText().equals("success"));
            onLine.accept(line);
        });
        if (!succeeded.get()) {
            throw PrecedentException.unavailable("Ollama stopped before it had all of " + name + ".");
        }
    }

    /// The digest of each file, by its name.
    private Map<String, String> uploadFolder(Path folder) throws IOException {
        var digests = new TreeMap<String, String>();
        for (Path file : Weights.filesIn(folder)) {
            digests.put(file.getFileName().toString(), upload(file));
        }
        // Newer checkpoints keep the chat template in a file of its own, where Ollama does not look.
        Path template = folder.resolve("chat_template.jinja");
        if (Files.exists(template) && digests.containsKey(TOKENIZER_CONFIG)) {
            String config = OllamaHttp.JSON
                    .readValue(folder.resolve(TOKENIZER_CONFIG).toFile(), ObjectNode.class)
                    .put("chat_template", Files.readString(template))
                    .toString();
            digests.put(TOKENIZER_CONFIG, upload(Sha256.of(config), BodyPublishers.ofString(config)));
        }
        return digests;
    }

    private String upload(Path file) throws IOException {
        progress.say("Importing " + name);
        return upload(Sha256.of(Files.newInputStream(file)), BodyPublishers.ofFile(file));
    }

    /// A server that has the blob would answer an upload without reading it, which breaks the connection.
    private String upload(String sha256, BodyPublisher content) {
        String digest = "sha256:" + sha256;
        try {
            http.exchange("HEAD", "/api/blobs/" + digest, BodyPublishers.noBody(), SLOW_WORK, _ -> {});
        } catch (Refusal _) {
            http.exchange("POST", "/api/blobs/" + digest, content, SLOW_WORK, _ -> {});
        }
        return digest;
    }

    private static long sum(Collection<JsonNode> layers, String field) {
        return layers.stream().mapToLong(layer -> layer.path(field).asLong()).sum();
    }
}
