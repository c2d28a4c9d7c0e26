package dev.precedent.ollama;

import com.fasterxml.jackson.databind.JsonNode;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.Progress;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/// Has the server download a model from Ollama's library.
final class LibraryPull {
    /// How Go reports a request that got no answer, with the deepest cause last.
    private static final Pattern UNREACHABLE = Pattern.compile("Get \"http.*: (.*)");

    private LibraryPull() {}

    static void run(String name, OllamaHttp http, Progress progress) {
        progress.say("Asking Ollama's library for " + name);
        var layers = new HashMap<String, JsonNode>();
        try {
            http.untilSuccess("/api/pull", Map.of("model", name), line -> {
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
            Matcher unreachable = UNREACHABLE.matcher(refusal.reason());
            throw PrecedentException.unavailable(
                    unreachable.find()
                            ? "Ollama's library cannot be reached (" + unreachable.group(1) + ")."
                            : "Ollama could not download %s: %s.".formatted(name, refusal.reason()),
                    refusal);
        }
    }

    private static long sum(Collection<JsonNode> layers, String field) {
        return layers.stream().mapToLong(layer -> layer.path(field).asLong()).sum();
    }
}
