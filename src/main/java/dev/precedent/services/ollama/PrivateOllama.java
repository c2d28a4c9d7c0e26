package dev.precedent.services.ollama;

import dev.precedent.model.Interruptibly;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.Progress;
import dev.precedent.model.setup.Platform;
import dev.precedent.services.Folders;
import dev.precedent.services.Ports;
import dev.precedent.services.Program;
import dev.precedent.services.SharedProcess;
import dev.precedent.services.install.CondaProgram;
import dev.precedent.services.install.Programs;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/// An Ollama of Precedent's own: on loopback, with the cloud off, shared by the processes of one home.
public final class PrivateOllama implements AutoCloseable {
    private final Folders folders;
    private final Map<String, String> env;
    private final Programs programs;
    private final IntPredicate answersOnPort;
    private final ModelStore store;
    private final ReentrantLock joining = new ReentrantLock();
    private volatile @Nullable SharedProcess process;

    public PrivateOllama(Folders folders, Map<String, String> env, IntPredicate answersOnPort) {
        this.folders = folders;
        this.env = Map.copyOf(env);
        this.programs = new Programs(folders, env);
        this.answersOnPort = answersOnPort;
        this.store = new ModelStore(folders.cache().resolve("models"));
    }

    public ModelStore store() {
        return store;
    }

    public Path log() {
        return folders.logs().resolve("ollama.log");
    }

    public void install(Progress progress) {
        programs.require(program(), progress);
    }

    /// Whether it is conda-forge's build, which knows only NVIDIA's and Apple's GPUs, as opposed to one on the `PATH`.
    public boolean isCondaBuild() {
        return programs.onPath(program().command()).isEmpty();
    }

    /// Its port, if a process of this home has it running. Starts nothing.
    public Optional<Integer> runningPort() {
        return SharedProcess.runningPort(stateFolder());
    }

    /// Starts or joins it and returns its port, or empty if it is not installed.
    public Optional<Integer> start() {
        return programs.find(program()).map(this::join);
    }

    @Override
    public void close() {
        Optional.ofNullable(process).ifPresent(SharedProcess::close);
    }

    private int join(Path executable) {
        Interruptibly.lock(joining);
        try {
            SharedProcess joined = process;
            if (joined != null) {
                return joined.ensureRunning();
            }
            joined = SharedProcess.join(stateFolder(), log(), new Serve(executable));
            process = joined;
            return joined.port();
        } finally {
            joining.unlock();
        }
    }

    private Path stateFolder() {
        return folders.home().resolve("run", "ollama");
    }

    /// The CUDA build is gigabytes larger, so only a machine with NVIDIA's driver gets it. On macOS the plain build
    /// uses the GPU.
    private CondaProgram program() {
        boolean gpu = Platform.current() == Platform.MAC
                || programs.onPath("nvidia-smi").isPresent();
        return new CondaProgram("Ollama", "ollama", gpu ? "ollama" : "ollama=*=cpu*");
    }

    private final class Serve implements Program {
        private final Path executable;

        Serve(Path executable) {
            this.executable = executable;
        }

        @Override
        public String name() {
            return "Ollama";
        }

        @Override
        public ProcessBuilder command(int port) {
            var command = new ProcessBuilder(executable.toString(), "serve");
            Map<String, String> settings = command.environment();
            settings.clear();
            settings.putAll(env);
            settings.put("OLLAMA_HOST", Ports.LOOPBACK + ":" + port);
            settings.put("OLLAMA_MODELS", store.folder().toString());
            // It writes a key under the user's home.
            settings.put("HOME", store.folder().toString());
            settings.put("USERPROFILE", store.folder().toString());
            // Otherwise it calls ollama.com when it starts, and every four hours.
            settings.put("OLLAMA_NO_CLOUD", "1");
            // Pruning at start would delete what the server of another home is importing.
            settings.put("OLLAMA_NOPRUNE", "1");
            return command;
        }

        @Override
        public boolean ready(int port) {
            return answersOnPort.test(port);
        }

        @Override
        public PrecedentException failure(String logTail) {
            return PrecedentException.unavailable("Ollama (%s) did not start: %s Its log is %s."
                    .formatted(
                            executable,
                            logTail.strip().lines().reduce((_, last) -> last).orElse("it gave no reason."),
                            log()));
        }
    }
}
