package dev.precedent.ui.shell;

import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.Supplier;

/// The ways to another project.
interface Opener {
    /// The project on show stays until the folder has proved to be a repository.
    void open(Supplier<Path> folder, Consumer<String> failed);

    void openDemo();
}
