package dev.precedent.testing;

import dev.precedent.app.ModelWiring;
import dev.precedent.engine.api.Setup;
import dev.precedent.engine.port.LanguageModel;
import dev.precedent.model.Progress;
import dev.precedent.model.setup.Machine;
import dev.precedent.model.setup.Part;
import dev.precedent.ollama.OllamaAddress;
import dev.precedent.services.Folders;
import dev.precedent.services.SharedProcess;
import dev.precedent.services.ollama.Hardware;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/// A real Ollama that serves a real, tiny model. The first use installs both into the shared cache.
///
/// The model is too small to be picked by itself, so it never becomes a user's default. Nor is the user's own server
/// used or changed: this is the private one of a scratch home.
public final class RealModel implements AutoCloseable {
    public static final String NAME = "HuggingFaceTB/SmolLM2-135M-Instruct";

    /// Its card is one that the private server's build cannot use.
    private static final Hardware HARDWARE = new Hardware(new Machine(Long.MAX_VALUE, 2, 0), "AMD");

    private final LoopbackServer notOllama = new LoopbackServer(call -> call.json(404, Map.of()));
    private final Folders folders;
    private final ModelWiring wiring;

    public RealModel(Path scratchHome) {
        var env = new HashMap<>(System.getenv());
        env.remove("OLLAMA_HOST");
        env.put("PRECEDENT_MODEL", NAME);
        folders = new Folders(scratchHome, Folders.from(env).cache());
        wiring = new ModelWiring(folders, env, new OllamaAddress(notOllama.address()), () -> HARDWARE);
        try {
            setup().install(Progress.SILENT);
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    public LanguageModel model() {
        return wiring.server().connect();
    }

    /// Set-up without a database.
    public Setup setup() {
        var database = new Part("mongodb", true, "not needed", null);
        return wiring.setup(() -> database, _ -> database);
    }

    /// The settings that make a whole app use this server and this model.
    public Map<String, String> env() {
        int port = SharedProcess.runningPort(folders.home().resolve("run", "ollama"))
                .orElseThrow();
        return Map.of("OLLAMA_HOST", "127.0.0.1:" + port, "PRECEDENT_MODEL", NAME);
    }

    @Override
    public void close() {
        wiring.close();
        notOllama.close();
    }
}
