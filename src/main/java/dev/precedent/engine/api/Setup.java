package dev.precedent.engine.api;

import dev.precedent.model.Progress;
import dev.precedent.model.setup.Health;
import dev.precedent.model.setup.ModelChoice;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Finding and installing the database, the model server and a model.
public interface Setup {
    /// Reports each part and its remedy. Installs nothing.
    Health doctor();

    /// Installs whatever is missing, saying what it took and its size.
    Health install(Progress progress);

    /// The installed models, then those recommended for this machine.
    List<ModelChoice> models();

    /// Downloads a model from Ollama's library or from Hugging Face.
    ModelChoice pull(String name, Progress progress);

    /// Imports a GGUF file, or a folder of safetensors weights.
    ModelChoice importModel(Path source, @Nullable String name, Progress progress);

    /// Makes an installed model the one that runs use, unless `PRECEDENT_MODEL` names another.
    void select(String name);

    /// Whether the model server answers now. Cheap, and starts nothing.
    boolean modelServerAnswers();
}
