package dev.precedent.engine.setup;

import dev.precedent.engine.port.LanguageModel;
import dev.precedent.model.Progress;
import java.nio.file.Path;
import java.util.List;

/// A model server that answers.
public interface ModelHost {
    List<InstalledModel> models();

    Traits traits(InstalledModel model);

    /// On a local server, this machine's memory in bytes limits the model's context.
    LanguageModel open(InstalledModel model, long memory);

    /// Downloads from the server's own library. A pull that was cut short resumes.
    void pull(String name, Progress progress);

    /// Makes a model of a GGUF file, or of a folder of safetensors weights, which it quantizes to q8_0.
    void create(String name, Path source, Progress progress);

    /// Whether the server runs on this machine, and so in this machine's memory.
    boolean isLocal();

    /// What only a closer look at a model shows.
    ///
    /// @param canChat false for one that only embeds or draws
    /// @param base whether it only continues a text, and has not learned to follow instructions
    /// @param activeShare how much of it works on each token, which is less than 1 in a mixture of experts
    record Traits(boolean canChat, boolean base, double activeShare) {}
}
