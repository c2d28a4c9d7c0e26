package dev.precedent.engine.setup;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/// Where a model can be downloaded.
sealed interface ModelSource {
    Pattern REPOSITORY = Pattern.compile(
            "(?i)((?:https?://)?(?:hf|huggingface)\\.co/)?(\\w[\\w.-]*/\\w[\\w.-]*)(?::(\\w+))?(?:/|/tree/main/?)?");

    /// What a person would pass to `models pull`.
    String label();

    /// What the server calls the model once it has it.
    String installedName();

    /// Ollama's library.
    record InLibrary(String label) implements ModelSource {
        @Override
        public String installedName() {
            return label;
        }
    }

    /// A Hugging Face repository.
    record OnHub(String repository, @Nullable String quantization) implements ModelSource {
        @Override
        public String label() {
            return repository + (quantization == null ? "" : ":" + quantization);
        }

        @Override
        public String installedName() {
            return nameFrom(repository.substring(repository.indexOf('/') + 1))
                    + (quantization == null ? "" : ":" + quantization.toLowerCase(Locale.ROOT));
        }
    }

    /// The places that a name could mean, likeliest first. Both services have names of the form `owner/model`.
    static List<ModelSource> of(String name) {
        Matcher match = REPOSITORY.matcher(name);
        if (!match.matches()) {
            return List.of(new InLibrary(name));
        }
        var hub = new OnHub(match.group(2), match.group(3));
        return match.group(1) == null ? List.of(hub, new InLibrary(name)) : List.of(hub);
    }

    /// A name that Ollama accepts, made from that of a file, a folder or a repository.
    static String nameFrom(String fileName) {
        String name = fileName.toLowerCase(Locale.ROOT)
                .replaceFirst("[.-]gguf$", "")
                .replaceAll("[^a-z0-9._]+", "-")
                .replaceAll("^[.-]+|-$", "");
        return name.isEmpty() ? "imported" : name;
    }
}
