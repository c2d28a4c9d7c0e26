package dev.precedent.ollama;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.precedent.engine.setup.Weights;
import dev.precedent.model.Cancelled;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.Progress;
import dev.precedent.model.Sha256;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;

/// Makes a model on the server out of files on this machine. They go over HTTP, so the server may be anywhere.
final class ModelImport {
    private static final String TOKENIZER_CONFIG = "tokenizer_config.json";
    private static final String SPLITTING_RULE = "tokenizer.ggml.pre";
    /// The one name under which both of Ollama's engines split off each digit and then split as GPT-2 does.
    private static final String DIGITS_THEN_GPT2 = "refact";

    private static final Pattern WEIGHTS_FILE = Pattern.compile("(?m)^FROM (.*sha256-[0-9a-f]{64})$");

    private final OllamaHttp http;
    private final String name;
    private final Progress progress;

    ModelImport(OllamaHttp http, String name, Progress progress) {
        this.http = http;
        this.name = name;
        this.progress = progress;
    }

    void from(Path source) {
        try {
            progress.say("Importing " + name + ", which can take a few minutes");
            if (Files.isDirectory(source)) {
                create(Map.of("model", name, "files", uploadFolder(source), "quantize", "q8_0"));
                correctSplitting(source.resolve("tokenizer.json"));
            } else {
                createFromGguf(upload(source));
            }
            if (show().path("template").asText().strip().equals("{{ .Prompt }}")) {
                progress.say("Ollama found no chat template for " + name + ", so its replies may be poor.");
            }
        } catch (Refusal refusal) {
            boolean diskFull = refusal.reason().contains("no space");
            throw new PrecedentException(
                    diskFull ? PrecedentException.Kind.UNAVAILABLE : PrecedentException.Kind.BAD_INPUT,
                    "Ollama could not import %s: %s.".formatted(name, refusal.reason()),
                    refusal);
        } catch (IOException | UncheckedIOException e) {
            Cancelled.check();
            throw PrecedentException.badInput("Cannot read %s: %s".formatted(source, e.getMessage()));
        }
    }

    /// Ollama's converter does not know how SmolLM2 and its kin split text, so code reaches them as tokens that they
    /// were not trained on. The right rule goes into a copy of the converted file, if that can be read from here.
    private void correctSplitting(Path tokenizer) throws IOException {
        JsonNode shown = show();
        if (!shown.path("model_info").path(SPLITTING_RULE).asText().equals("default") || !splitsOffDigits(tokenizer)) {
            return;
        }
        Optional<Path> converted = WEIGHTS_FILE
                .matcher(shown.path("modelfile").asText())
                .results()
                .map(match -> Path.of(match.group(1)))
                .filter(Files::isReadable)
                .findFirst();
        if (converted.isEmpty()) {
            progress.say(
                    "%s will misread code: its tokenizer needs a correction, and this Ollama's files cannot be read from here. Import a GGUF file of it instead."
                            .formatted(name));
            return;
        }
        progress.say("Correcting the tokenizer of " + name);
        Gguf corrected = Gguf.withText(converted.get(), SPLITTING_RULE, DIGITS_THEN_GPT2);
        createFromGguf(upload(Sha256.of(corrected.open()), BodyPublishers.ofInputStream(corrected::open)));
    }

    private static boolean splitsOffDigits(Path tokenizer) throws IOException {
        return Files.exists(tokenizer)
                && OllamaHttp.JSON
                        .readTree(tokenizer.toFile())
                        .path("pre_tokenizer")
                        .path("pretokenizers")
                        .findValuesAsText("type")
                        .equals(List.of("Digits", "ByteLevel"));
    }

    private void createFromGguf(String digest) {
        create(Map.of("model", name, "files", Map.of("model.gguf", digest)));
    }

    private void create(Map<String, Object> request) {
        http.untilSuccess("/api/create", request, line -> {
            if (line.has("total")) {
                progress.report(
                        "Quantizing " + name,
                        line.path("completed").asLong(),
                        line.path("total").asLong());
            }
        });
    }

    private JsonNode show() {
        return http.post("/api/show", Map.of("model", name), Patience.SLOW_WORK);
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
        return upload(Sha256.of(Files.newInputStream(file)), BodyPublishers.ofFile(file));
    }

    /// A server that has the blob would answer an upload without reading it, which breaks the connection.
    private String upload(String sha256, BodyPublisher content) {
        String digest = "sha256:" + sha256;
        try {
            http.exchange("HEAD", "/api/blobs/" + digest, BodyPublishers.noBody(), Patience.SLOW_WORK, _ -> {});
        } catch (Refusal _) {
            http.exchange("POST", "/api/blobs/" + digest, content, Patience.SLOW_WORK, _ -> {});
        }
        return digest;
    }
}
