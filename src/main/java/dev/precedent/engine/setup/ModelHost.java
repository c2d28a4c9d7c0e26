package dev.precedent.engine.setup;

import dev.precedent.engine.port.LanguageModel;
import dev.precedent.model.Progress;
import java.nio.file.Path;
import java.util.List;

/// A model server that answers.
public interface ModelHost {
    List<InstalledModel> models();

    /// False for a model that only embeds or draws.
    boolean canChat(InstalledModel model);

    /// On a local server, this machine's memory in bytes limits the model's context.
    LanguageModel open(InstalledModel model, long memory);

    /// Downloads from the server's own library. A pull that was cut short resumes.
    void pull(String name, Progress progress);

    /// Makes a model of a GGUF file, or of a folder of safetensors weights, which it quantizes to q8_0.
    void create(String name, Path source, Progress progress);

    /// Whether the server runs on this machine, and so in this machine's memory.
    boolean isLocal();
}
