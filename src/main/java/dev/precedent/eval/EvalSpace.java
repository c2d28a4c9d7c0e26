package dev.precedent.eval;

import dev.precedent.engine.api.ProjectSettings;
import dev.precedent.engine.port.Checkout;
import dev.precedent.engine.port.ModelServer;
import dev.precedent.model.code.Parsers;
import dev.precedent.model.eval.Sources;
import java.util.List;

/// One eval's scratch space: a folder, and a database once a project is opened. Closing it removes both.
public interface EvalSpace extends AutoCloseable {
    /// Makes a case's repository, with its checks trusted.
    ///
    /// @throws PrecedentException as not found, when a past run's cannot be made again
    Specimen build(Sources sources);

    /// Opens a project that knows nothing. Only one may be open at a time.
    Scratch open(Specimen specimen, ModelServer models);

    Parsers parsers();

    /// The programs that a command starts and that this machine lacks.
    List<String> missingPrograms(String command);

    @Override
    void close();

    /// A case's repository. Closing it removes it.
    interface Specimen extends AutoCloseable {
        Checkout checkout();

        ProjectSettings settings();

        @Override
        void close();
    }

    /// An open scratch project.
    interface Scratch extends ProjectParts, AutoCloseable {
        @Override
        void close();
    }
}
