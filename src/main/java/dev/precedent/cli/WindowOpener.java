package dev.precedent.cli;

import dev.precedent.engine.api.Precedent;
import java.nio.file.Path;

/// Opens the window. It is handed in, so that no command loads JavaFX.
@FunctionalInterface
public interface WindowOpener {
    /// Shows the project around `folder`, and returns when the window has closed or the thread is interrupted.
    ///
    /// @param demo whether that is the sample project, for which whatever is missing is set up without asking
    void open(Precedent precedent, Path folder, boolean demo);
}
