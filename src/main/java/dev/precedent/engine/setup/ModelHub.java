package dev.precedent.engine.setup;

import dev.precedent.model.Progress;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/// Hugging Face.
@FunctionalInterface
public interface ModelHub {
    /// Downloads a repository's weights, lends them to `importer` as a GGUF file or a folder, and then deletes them.
    /// After a failure they are kept, and the next call resumes.
    ///
    /// @param quantization which of several GGUF files to take, or null for the usual one
    void borrow(String repository, @Nullable String quantization, Progress progress, Consumer<Path> importer);
}
