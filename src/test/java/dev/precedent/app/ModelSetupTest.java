package dev.precedent.app;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.precedent.engine.api.Setup;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.PrecedentException.Kind;
import dev.precedent.model.Progress;
import dev.precedent.model.Sha256;
import dev.precedent.model.setup.Machine;
import dev.precedent.model.setup.ModelChoice;
import dev.precedent.model.setup.Part;
import dev.precedent.ollama.OllamaAddress;
import dev.precedent.services.Folders;
import dev.precedent.services.ollama.Hardware;
import dev.precedent.testing.FileServer;
import dev.precedent.testing.ScriptedOllama;
import dev.precedent.testing.ScriptedOllama.Model;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/// Set-up and the choice of model, against a scripted Ollama and a Hugging Face on loopback.
class ModelSetupTest {
    private static final long GB = 1_000_000_000;
    private static final String SMOL = "HuggingFaceTB/SmolLM2-1.7B-Instruct";
    private static final Part DATABASE = new Part("mongodb", true, "found", null);

    @AutoClose
    private final ScriptedOllama ollama = new ScriptedOllama().uninstallAll();

    @AutoClose
    private final FileServer hub = new FileServer();

    private final Map<String, String> env = new HashMap<>(
            Map.of("OLLAMA_HOST", ollama.host(), "HF_ENDPOINT", hub.address().toString()));
    private final List<String> said = new CopyOnWriteArrayList<>();
    private final Progress progress = (step, _, _) -> said.add(step);
    private OllamaAddress usual = OllamaAddress.parse(hub.address().toString());
    private Hardware hardware = new Hardware(new Machine(16 * GB, 8, 0), null);

    @TempDir
    Path folder;

    @Test
    void takesTheBestInstalledModelThatSuitsAndDownloadsNothing() {
        ollama.install(Model.chat("general:8b", 5 * GB))
                .install(Model.chat("a-coder:7b", 4 * GB))
                .install(Model.chat("a-coder:7b-base", 5 * GB))
                .install(Model.chat("a-coder:70b", 40 * GB))
                .install(Model.chat("a-coder:480b-cloud", 9 * GB))
                .install(new Model("code-embed:latest", 8 * GB, 512, List.of("embedding"), "bert"));

        assertThat(setup().install(progress).model()).isEqualTo("a-coder:7b");
        assertThat(said).containsExactly("Using the model a-coder:7b (4.0 GB)");
    }

    @ParameterizedTest
    @CsvSource({
        "4, 8, 0, qwen2.5-coder:1.5b",
        "24, 2, 0, qwen2.5-coder:1.5b",
        "24, 1, 0, qwen2.5-coder:1.5b",
        "16, 4, 0, qwen3:4b-instruct",
        "24, 32, 0, qwen2.5-coder:7b",
        "16, 2, 8, qwen2.5-coder:7b",
        "16, 2, 12, qwen2.5-coder:14b",
        "64, 8, 0, qwen3-coder:30b",
        "16, 2, 24, qwen3-coder:30b"
    })
    void pullsTheBestModelThatIsQuickHereInPlaceOfATinyOne(long gigabytes, int cores, long onGpu, String best) {
        hardware = new Hardware(new Machine(gigabytes * GB, cores, onGpu * GB), null);
        ollama.install(Model.chat("tiny:135m", GB / 7)).offer(Model.chat(best, 2 * GB));

        assertThat(setup().install(progress).model()).isEqualTo(best);
        assertThat(said).contains("Downloading " + best, "Using the model " + best + " (2.0 GB)");
    }

    @Test
    void prefersAnInstalledModelThatIsQuickAndElseTheLeastSlow() {
        hardware = new Hardware(new Machine(24 * GB, 2, 0), null);
        ollama.install(Model.chat("a-coder:14b", 9 * GB)).install(Model.chat("a-coder:7b", 5 * GB));
        assertThat(wiring().server().connect().name()).isEqualTo("a-coder:7b");

        ollama.install(Model.chat("general:2b", 2 * GB));
        assertThat(wiring().server().connect().name()).isEqualTo("general:2b");
        assertThat(setup().models().getFirst().note()).isEqualTo("is slow on this machine");
    }

    @Test
    void setUpFetchesAQuickModelUnlessTheSlowOneWasChosenOrNoneCanBeHad() {
        hardware = new Hardware(new Machine(24 * GB, 2, 0), null);
        ollama.install(Model.chat("qwen2.5-coder:14b", 9 * GB));
        assertThat(setup().install(progress).model()).isEqualTo("qwen2.5-coder:14b");

        ollama.offer(Model.chat("qwen2.5-coder:1.5b", GB));
        assertThat(setup().install(progress).model()).isEqualTo("qwen2.5-coder:1.5b");

        setup().select("qwen2.5-coder:14b");
        assertThat(setup().install(progress).model()).isEqualTo("qwen2.5-coder:14b");
    }

    @ParameterizedTest
    @ValueSource(strings = {"{{ .Prompt }}", "{{ if .Suffix }}<fim_prefix>{{ .Prompt }}{{ .Suffix }}{{ end }}"})
    void aBaseModelIsKnownByItsTemplateAndNeverChosen(String template) {
        Model base = Model.chat("starcoder2:7b", 4 * GB).shownWith(template, "");
        ollama.offer(base);
        assertThat(setup().pull(base.name(), progress).selected()).isFalse();

        ollama.install(Model.chat("general:2b", 2 * GB));
        assertThat(wiring().server().connect().name()).isEqualTo("general:2b");

        ollama.install(Model.chat("rendered:7b", 4 * GB).shownWith(template, "PARSER qwen3-coder"));
        assertThat(wiring().server().connect().name()).isEqualTo("rendered:7b");
    }

    @Test
    void anOllamaThatIsTooOldIsRefusedWithTheVersionToGet() {
        ollama.install(Model.chat("own:7b", 4 * GB)).version("0.12.3");

        assertFails(() -> wiring().server().connect(), Kind.UNAVAILABLE, "Ollama 0.12.3", "0.12.4 or later");
        assertThat(setup().doctor().parts().get(2).ok()).isFalse();
        assertThat(setup().doctor().parts().get(2).remedy()).contains("0.12.4 or later");
        for (String version : List.of("0.12.4", "0.33.0-rc1", "1.0.0", "0.0.0")) {
            ollama.version(version);
            assertThat(wiring().server().connect().name()).isEqualTo("own:7b");
        }
    }

    @Test
    void anAmdCardCountsOnlyWithAnOllamaThatCanUseIt() {
        hardware = new Hardware(new Machine(16 * GB, 2, 12 * GB), "AMD");
        assertThat(setup().models().getFirst().name()).isEqualTo("qwen2.5-coder:14b");

        env.remove("OLLAMA_HOST");
        assertThat(setup().models().getFirst().name()).isEqualTo("qwen2.5-coder:1.5b");
    }

    @Test
    void goesDownTheChainSayingWhyAndRemovesTheSourceWeights() {
        publish(SMOL, "config.json", "model.safetensors", "README.md", "training_args.bin");

        assertThat(setup().install(progress).model()).isEqualTo("smollm2-1.7b-instruct:latest");
        assertThat(said)
                .containsSubsequence(
                        "Ollama's library has no model qwen2.5-coder:7b.",
                        "Hugging Face has no public model Qwen/Qwen2.5-Coder-7B-Instruct-GGUF.",
                        "Downloading " + SMOL + " (1 kB)");
        assertThat(created().path("quantize").asText()).isEqualTo("q8_0");
        assertThat(created().path("files").fieldNames())
                .toIterable()
                .containsExactly("config.json", "model.safetensors");
        assertThat(folder.resolve("cache/downloads")).isEmptyDirectory();
    }

    @Test
    void withNoSourceWithinReachSaysHowToBringAModel() {
        hub.close();

        assertFails(() -> setup().install(progress), Kind.UNAVAILABLE, "cannot be reached", "models import");
    }

    @ParameterizedTest
    @CsvSource({
        "hf.co/Team/Coder-GGUF, coder:latest, c-Q4_K_M.gguf",
        "https://huggingface.co/Team/Coder-GGUF/tree/main, coder:latest, c-Q4_K_M.gguf",
        "Team/Coder-GGUF:Q8_0, coder:q8_0, c-Q8_0.gguf"
    })
    void pullsOneGgufFileOfARepository(String typed, String name, String file) {
        publish("Team/Coder-GGUF", "c-Q8_0.gguf", "c-Q4_K_M-00001-of-00002.gguf", "c-Q4_K_M.gguf");

        assertThat(setup().pull(typed, progress).name()).isEqualTo(name);
        assertThat(created().path("files").path("model.gguf").asText()).isEqualTo("sha256:" + Sha256.of(file));
    }

    @Test
    void refusesWeightsThatAreDamagedOrWouldFillTheDisk() {
        publish("Team/Damaged", "m.gguf").put("/Team/Damaged/resolve/main/m.gguf", "other!");
        hub.put(
                "/api/models/Team/Huge/tree/main",
                "[{\"type\":\"file\",\"path\":\"m.gguf\",\"size\":900000000000000000}]");

        assertFails(() -> setup().pull("hf.co/Team/Damaged", progress), Kind.UNAVAILABLE, "checksum");
        assertFails(() -> setup().pull("hf.co/Team/Huge", progress), Kind.UNAVAILABLE, "free");
        assertThat(setup().models()).noneMatch(ModelChoice::installed);
    }

    @Test
    void refusesNamesThatAreNoLocalModel() {
        assertFails(() -> setup().pull("two words", progress), Kind.BAD_INPUT, "not a model's name");
        assertFails(() -> setup().pull("gpt-oss:120b-cloud", progress), Kind.BAD_INPUT, "cloud");
        assertFails(() -> setup().pull("no-such-model", progress), Kind.NOT_FOUND, "has no model no-such-model");
    }

    @Test
    void importsAGgufFileUnderANameMadeFromItsOwn() throws IOException {
        Path file = Files.writeString(folder.resolve("My Coder.Q4.GGUF"), "GGUF weights");

        ModelChoice imported = setup().importModel(file, null, progress);

        assertThat(imported.name()).isEqualTo("my-coder.q4:latest");
        assertThat(imported.selected()).isTrue();
        assertThat(file).exists();
    }

    @Test
    void refusesToImportWhatIsNoModel() throws IOException {
        Path page = Files.writeString(folder.resolve("model.gguf"), "<html>");

        assertFails(() -> setup().importModel(page, null, progress), Kind.BAD_INPUT, "not a model");
        assertFails(() -> setup().importModel(folder, null, progress), Kind.BAD_INPUT, "not a model");
        assertFails(() -> setup().importModel(folder.resolve("gone"), null, progress), Kind.NOT_FOUND, "gone");
    }

    @Test
    void aSelectionOutlastsTheProcessAndTheSettingOverridesIt() {
        ollama.install(Model.chat("big:latest", 5 * GB))
                .install(Model.chat("small:latest", GB / 2))
                .install(Model.chat("named:latest", GB));

        setup().select("Small");

        assertThat(wiring().server().connect().name()).isEqualTo("small:latest");
        assertThat(setup().models())
                .filteredOn(ModelChoice::selected)
                .map(ModelChoice::name)
                .containsExactly("small:latest");
        env.put("PRECEDENT_MODEL", "named");
        assertThat(wiring().server().connect().name()).isEqualTo("named:latest");
    }

    @Test
    void aNamedModelThatIsMissingIsNeverReplacedAndSetupFetchesIt() {
        ollama.install(Model.chat("other:latest", 5 * GB)).offer(Model.chat("wanted:3b", 2 * GB));
        env.put("PRECEDENT_MODEL", "wanted:3b");

        assertFails(() -> wiring().server().connect(), Kind.UNAVAILABLE, "wanted:3b", "precedent setup");
        assertThat(setup().install(progress).model()).isEqualTo("wanted:3b");
    }

    @Test
    void aCloudModelIsRefusedEvenByName() {
        ollama.install(Model.chat("big:cloud", GB));
        env.put("PRECEDENT_MODEL", "big:cloud");

        assertFails(() -> wiring().server().connect(), Kind.BAD_INPUT, "cloud");
        assertThat(setup().doctor().model()).isNull();
    }

    @Test
    void usesTheUsersOwnServerWhereItUsuallyListens() {
        env.remove("OLLAMA_HOST");
        usual = OllamaAddress.parse(ollama.install(Model.chat("own:7b", 4 * GB)).host());

        assertThat(wiring().server().connect().name()).isEqualTo("own:7b");
        assertThat(setup().modelServerAnswers()).isTrue();
    }

    @Test
    void aNamedServerThatIsDownIsNotReplaced() {
        ollama.close();

        assertFails(() -> setup().install(progress), Kind.UNAVAILABLE, ollama.host(), "OLLAMA_HOST");
        assertThat(setup().modelServerAnswers()).isFalse();
        assertThat(setup().doctor().parts().get(2).remedy()).contains("OLLAMA_HOST");
    }

    @Test
    void onABareMachineOnlySetupWouldInstallAndTheDoctorGivesEachRemedy() {
        env.remove("OLLAMA_HOST");

        List<Part> parts = setup().doctor().parts();

        assertThat(parts).map(Part::name).containsExactly("git", "mongodb", "ollama", "model", "checks");
        assertThat(parts).filteredOn(part -> !part.ok()).hasSize(3).allMatch(part -> part.remedy() != null);
        assertThat(setup().models()).first().extracting(ModelChoice::name).isEqualTo("qwen2.5-coder:7b");
        assertFails(() -> wiring().server().connect(), Kind.UNAVAILABLE, "precedent setup");
        assertThat(folder).isEmptyDirectory();
    }

    private ModelWiring wiring() {
        return new ModelWiring(
                new Folders(folder.resolve("home"), folder.resolve("cache")), env, usual, () -> hardware);
    }

    private Setup setup() {
        return wiring().setup(() -> DATABASE, _ -> DATABASE);
    }

    /// Each file holds its own name.
    private FileServer publish(String repository, String... files) {
        Stream.of(files).forEach(file -> hub.put("/" + repository + "/resolve/main/" + file, file));
        return hub.put(
                "/api/models/" + repository + "/tree/main",
                Stream.of(files)
                        .map(file -> "{\"type\":\"file\",\"path\":\"%s\",\"size\":%d,\"lfs\":{\"oid\":\"%s\"}}"
                                .formatted(file, file.length(), Sha256.of(file)))
                        .collect(joining(",", "[", "]")));
    }

    private JsonNode created() {
        return ollama.requests().stream()
                .filter(request -> request.path().equals("/api/create"))
                .findFirst()
                .orElseThrow()
                .body();
    }

    private static void assertFails(ThrowingCallable call, Kind kind, String... words) {
        assertThatThrownBy(call)
                .hasMessageContainingAll(words)
                .isInstanceOfSatisfying(
                        PrecedentException.class, e -> assertThat(e.kind()).isEqualTo(kind));
    }
}
