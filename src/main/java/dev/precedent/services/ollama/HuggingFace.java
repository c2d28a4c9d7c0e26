package dev.precedent.services.ollama;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.precedent.model.Cancelled;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.Progress;
import dev.precedent.model.setup.Bytes;
import dev.precedent.services.Folders;
import dev.precedent.services.install.DownloadSite;
import dev.precedent.services.install.Downloads;
import dev.precedent.services.install.FileTrees;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/// Downloads a model's weights from Hugging Face, or from the mirror that `HF_ENDPOINT` names.
public final class HuggingFace {
    private static final List<String> USUAL_QUANTIZATIONS = List.of("q4_k_m", "q8_0", "");
    /// An import holds the download, the server's copy, an unquantized model and a quantized one, twice over.
    private static final int COPIES_OF_SAFETENSORS = 4;

    private static final int COPIES_OF_GGUF = 2;

    private record Listed(String name, long bytes, @Nullable String sha256) {
        /// Ollama imports neither a model in several parts nor a vision projector by itself.
        boolean isGguf() {
            return name.matches("(?!mmproj)(?!.*-\\d{5}-of-)[\\w.-]+\\.gguf");
        }

        boolean isGgufAt(String quantization) {
            return isGguf() && name.toLowerCase(Locale.ROOT).endsWith(quantization + ".gguf");
        }
    }

    private final Path root;
    private final DownloadSite hub;
    private final Downloads downloads;
    private final Predicate<String> isConverted;

    /// @param isConverted says by its name whether a file beside safetensors weights is needed
    public HuggingFace(Folders folders, Map<String, String> env, Predicate<String> isConverted) {
        this.root = folders.cache().resolve("downloads");
        this.hub = new DownloadSite(env, "HF_ENDPOINT", "https://huggingface.co");
        this.downloads = new Downloads(env);
        this.isConverted = isConverted;
    }

    /// Lends the weights to `importer`, as a GGUF file or a folder, and deletes them once it has them or refuses them.
    public void borrow(String repository, @Nullable String quantization, Progress progress, Consumer<Path> importer) {
        Path folder = root.resolve(repository.replace("/", "--"));
        try {
            progress.say("Asking Hugging Face for " + repository);
            List<Listed> files = choose(repository, list(repository), quantization);
            boolean gguf = files.getFirst().isGguf();
            requireSpace(repository, folder, files, gguf ? COPIES_OF_GGUF : COPIES_OF_SAFETENSORS);
            download(repository, files, folder, progress);
            try {
                importer.accept(gguf ? folder.resolve(files.getFirst().name()) : folder);
            } catch (PrecedentException e) {
                if (e.kind() == PrecedentException.Kind.BAD_INPUT) {
                    FileTrees.delete(folder);
                }
                throw e;
            }
            FileTrees.delete(folder);
        } catch (IOException e) {
            Cancelled.check();
            throw PrecedentException.unavailable("Could not download %s: %s.".formatted(repository, e.getMessage()), e);
        }
    }

    private List<Listed> list(String repository) throws IOException {
        try {
            JsonNode tree =
                    new ObjectMapper().readTree(downloads.text(hub.resolve("api/models/" + repository + "/tree/main")));
            return tree.valueStream()
                    .filter(entry -> entry.path("type").asText().equals("file"))
                    .map(entry -> new Listed(
                            entry.path("path").asText(),
                            entry.path("size").asLong(),
                            entry.path("lfs").path("oid").textValue()))
                    .toList();
        } catch (Downloads.Refused e) {
            // It answers 401 for a repository that does not exist, so as not to reveal the private ones.
            if (e.status() == 401 || e.status() == 404) {
                throw PrecedentException.notFound("Hugging Face has no public model " + repository + ".");
            }
            throw e;
        }
    }

    private List<Listed> choose(String repository, List<Listed> files, @Nullable String quantization) {
        List<String> wanted =
                quantization == null ? USUAL_QUANTIZATIONS : List.of(quantization.toLowerCase(Locale.ROOT));
        Optional<Listed> gguf = wanted.stream()
                .flatMap(each -> files.stream().filter(file -> file.isGgufAt(each)))
                .findFirst();
        if (gguf.isPresent()) {
            return List.of(gguf.get());
        }
        List<Listed> converted =
                files.stream().filter(file -> isConverted.test(file.name())).toList();
        boolean safetensorsWillDo = quantization == null || quantization.equalsIgnoreCase("q8_0");
        if (!safetensorsWillDo
                || converted.stream().noneMatch(file -> file.name().endsWith(".safetensors"))) {
            throw PrecedentException.notFound("%s has no %s."
                    .formatted(
                            repository,
                            safetensorsWillDo ? "GGUF or safetensors weights" : quantization + " GGUF file"));
        }
        return converted;
    }

    private static void requireSpace(String repository, Path folder, List<Listed> files, int copies)
            throws IOException {
        long free = Files.getFileStore(Files.createDirectories(folder)).getUsableSpace();
        long needed = bytes(files) * copies - FileTrees.size(folder);
        if (free < needed) {
            throw PrecedentException.unavailable("%s needs %s free while it is imported, and %s has %s."
                    .formatted(repository, Bytes.describe(needed), folder.getParent(), Bytes.describe(free)));
        }
    }

    private void download(String repository, List<Listed> files, Path folder, Progress progress) throws IOException {
        long total = bytes(files);
        String step = "Downloading %s (%s)".formatted(repository, Bytes.describe(total));
        long done = 0;
        for (Listed file : files) {
            long before = done;
            Path target = folder.resolve(file.name());
            if (target.toFile().length() != file.bytes() || !Files.exists(target)) {
                URI address = hub.resolve(repository + "/resolve/main/" + file.name());
                downloads.save(
                        new Downloads.Item(file.name(), address, file.bytes(), file.sha256()),
                        target,
                        (_, received, _) -> progress.report(step, before + received, total));
            }
            done += file.bytes();
            progress.report(step, done, total);
        }
    }

    private static long bytes(List<Listed> files) {
        return files.stream().mapToLong(Listed::bytes).sum();
    }
}
