package dev.precedent.ollama;

import com.fasterxml.jackson.databind.JsonNode;
import dev.precedent.engine.port.LanguageModel;
import dev.precedent.engine.setup.InstalledModel;
import dev.precedent.engine.setup.ModelHost;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.Progress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/// The Ollama server at one address.
public final class OllamaServer implements ModelHost {
    private static final Patience PROBE = Patience.of(Duration.ofSeconds(5));
    private static final Patience LOOK_UP = Patience.of(Duration.ofSeconds(60));
    private static final Pattern PARAMETERS = Pattern.compile("(\\d+(?:\\.\\d+)?)([KMBT])");

    private final OllamaHttp http;
    private final OllamaModel.Limits limits;
    private final Map<InstalledModel, ModelCard> cards = new ConcurrentHashMap<>();

    public OllamaServer(OllamaAddress address) {
        this(address, OllamaModel.Limits.USUAL);
    }

    OllamaServer(OllamaAddress address, OllamaModel.Limits limits) {
        this.http = new OllamaHttp(address);
        this.limits = limits;
    }

    public OllamaAddress address() {
        return http.address();
    }

    /// Empty if nothing answers, or something that is not Ollama.
    public Optional<String> version() {
        try {
            return Optional.ofNullable(
                    http.get("/api/version", PROBE).path("version").textValue());
        } catch (Refusal | PrecedentException _) {
            return Optional.empty();
        }
    }

    public static Optional<String> whyTooOld(String version) {
        return new OllamaVersion(version).isBefore(OllamaVersion.OLDEST_SUPPORTED)
                ? Optional.of("Ollama %s cuts long prompts without a word. Update it to %s or later."
                        .formatted(version, OllamaVersion.OLDEST_SUPPORTED.text()))
                : Optional.empty();
    }

    /// This server, unless it is too old, which is refused as unavailable.
    public ModelHost supported() {
        version().flatMap(OllamaServer::whyTooOld).ifPresent(reason -> {
            throw PrecedentException.unavailable(reason);
        });
        return this;
    }

    @Override
    public List<InstalledModel> models() {
        return lookUp("list its models", () -> http.get("/api/tags", LOOK_UP))
                .path("models")
                .valueStream()
                .map(OllamaServer::installed)
                .toList();
    }

    @Override
    public Traits traits(InstalledModel model) {
        try {
            ModelCard card = card(model);
            return new Traits(card.canChat(), card.isBase(), card.activeShare());
        } catch (Refusal _) {
            // One model whose files are damaged must not hide the others.
            return new Traits(false, false, 1);
        }
    }

    /// The version is asked anew, because the server may have been updated, or have been too slow to say it.
    @Override
    public LanguageModel open(InstalledModel model, long memory) {
        ModelCard card = lookUp("open " + model.name(), () -> card(model));
        // Another machine's memory is unknown, but it was chosen to serve this model.
        long spare = isLocal() ? memory - model.bytes() : Long.MAX_VALUE;
        ContextWindow window = ContextWindow.of(card, Math.min(spare / 4, model.bytes()));
        Thinking thinking = Thinking.of(card, new OllamaVersion(version().orElse("")));
        return new OllamaModel(http, model.name(), card, window, thinking, limits);
    }

    @Override
    public void pull(String name, Progress progress) {
        LibraryPull.run(name, http, progress);
    }

    @Override
    public void create(String name, Path source, Progress progress) {
        new ModelImport(http, name, progress).from(source);
    }

    @Override
    public boolean isLocal() {
        return address().isLoopback();
    }

    private ModelCard card(InstalledModel model) {
        return cards.computeIfAbsent(
                model, _ -> ModelCard.of(http.post("/api/show", Map.of("model", model.name()), LOOK_UP)));
    }

    private <T> T lookUp(String what, Supplier<T> request) {
        try {
            return request.get();
        } catch (Refusal refusal) {
            throw PrecedentException.unavailable(
                    "Ollama at %s could not %s: %s. Run `precedent doctor`."
                            .formatted(address(), what, refusal.reason()),
                    refusal);
        }
    }

    private static InstalledModel installed(JsonNode listed) {
        Matcher size =
                PARAMETERS.matcher(listed.path("details").path("parameter_size").asText());
        long parameters = size.matches()
                ? Math.round(Double.parseDouble(size.group(1)) * Math.pow(1000, "KMBT".indexOf(size.group(2)) + 1))
                : 0;
        return new InstalledModel(
                listed.path("name").asText(),
                listed.path("size").asLong(),
                parameters,
                !listed.path("remote_host").asText("").isEmpty());
    }
}
