package dev.precedent.app;

import dev.precedent.engine.api.Setup;
import dev.precedent.engine.port.ModelServer;
import dev.precedent.engine.setup.MachineSetup;
import dev.precedent.engine.setup.ModelPicker;
import dev.precedent.engine.setup.Models;
import dev.precedent.engine.setup.Weights;
import dev.precedent.model.Memo;
import dev.precedent.model.Progress;
import dev.precedent.model.setup.Part;
import dev.precedent.ollama.OllamaAddress;
import dev.precedent.services.Folders;
import dev.precedent.services.GitCheck;
import dev.precedent.services.SelectedModel;
import dev.precedent.services.install.Programs;
import dev.precedent.services.ollama.Hardware;
import dev.precedent.services.ollama.HuggingFace;
import dev.precedent.workspace.check.Bubblewrap;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;

/// Joins the model server, the models and set-up. Nothing is started until it is needed.
public final class ModelWiring implements AutoCloseable {
    private final Supplier<Part> git;
    private final OllamaHosting hosting;
    private final Models models;

    public ModelWiring(Folders folders, Map<String, String> env) {
        this(folders, env, OllamaAddress.USUAL, () -> Hardware.detect(env));
    }

    /// @param usual where to look for the user's own server when `OLLAMA_HOST` is not set
    public ModelWiring(Folders folders, Map<String, String> env, OllamaAddress usual, Supplier<Hardware> hardware) {
        var detected = new Memo<Hardware>(1);
        git = () -> GitCheck.of(new Programs(folders, env), env);
        hosting = new OllamaHosting(folders, env, usual, () -> detected.of("", _ -> hardware.get()));
        var selected = new SelectedModel(folders);
        models = new Models(
                hosting,
                new HuggingFace(folders, env, Weights::isConverted)::borrow,
                new ModelPicker(env.get("PRECEDENT_MODEL"), selected::read, selected::write, hosting::machine));
    }

    public ModelServer server() {
        return models;
    }

    public Setup setup(Supplier<Part> checkDatabase, Function<Progress, Part> installDatabase) {
        return new MachineSetup(
                git, () -> Bubblewrap.installed().health(), checkDatabase, installDatabase, hosting, models);
    }

    /// Leaves the private server; the last process out stops it.
    @Override
    public void close() {
        hosting.close();
    }
}
