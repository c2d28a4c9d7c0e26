package dev.precedent.benchmark;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Map;

/// The model that two tools take turns with.
///
/// @param host Ollama's URL
/// @param context in tokens: Ollama loads the model again for a tool that asks for another size
record ServedModel(String host, String name, int context) {
    static ServedModel fromEnvironment(int context) {
        String host = System.getenv("OLLAMA_HOST");
        String name = System.getenv("PRECEDENT_MODEL");
        if (host == null || name == null) {
            throw new IllegalStateException("Set OLLAMA_HOST to a URL, and PRECEDENT_MODEL.");
        }
        return new ServedModel(host, name, context);
    }

    void unload() throws IOException, InterruptedException {
        post("/api/generate", Map.of("model", name, "keep_alive", 0));
    }

    /// Leaves the model loaded, with a prompt of neither tool in its cache. This takes a server with one slot, which
    /// is Ollama's default. It also waits out a reply that a stopped tool left behind.
    void loadAfresh() throws IOException, InterruptedException {
        post(
                "/api/chat",
                Map.of(
                        "model",
                        name,
                        "messages",
                        List.of(Map.of("role", "user", "content", "Hello")),
                        "stream",
                        false,
                        "options",
                        Map.of("num_ctx", context, "num_predict", 1)));
    }

    private void post(String path, Map<String, Object> body) throws IOException, InterruptedException {
        HttpRequest request = HttpRequest.newBuilder(URI.create(host).resolve(path))
                .POST(HttpRequest.BodyPublishers.ofString(new ObjectMapper().writeValueAsString(body)))
                .build();
        try (HttpClient client =
                HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build()) {
            HttpResponse<String> response = client.send(request, HttpResponse.BodyHandlers.ofString());
            if (response.statusCode() != 200) {
                throw new IllegalStateException("Ollama refused %s: %s".formatted(path, response.body()));
            }
        }
    }
}
