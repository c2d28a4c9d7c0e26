package dev.precedent.app;

import dev.precedent.engine.setup.Hosting;
import dev.precedent.engine.setup.ModelHost;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.Progress;
import dev.precedent.model.setup.Machine;
import dev.precedent.model.setup.Part;
import dev.precedent.ollama.OllamaAddress;
import dev.precedent.ollama.OllamaServer;
import dev.precedent.services.Folders;
import dev.precedent.services.ollama.Hardware;
import dev.precedent.services.ollama.PrivateOllama;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/// Chooses the model server: the one that `OLLAMA_HOST` names and no other; else the user's own, if it answers at the
/// usual address; else the private one.
final class OllamaHosting implements Hosting, AutoCloseable {
    private static final String PART = "ollama";

    private final Optional<String> named;
    private final OllamaAddress usual;
    private final Supplier<Hardware> hardware;
    private final PrivateOllama privateOllama;
    private final Map<OllamaAddress, OllamaServer> servers = new ConcurrentHashMap<>();

    OllamaHosting(Folders folders, Map<String, String> env, OllamaAddress usual, Supplier<Hardware> hardware) {
        this.hardware = hardware;
        this.named = Optional.ofNullable(env.get("OLLAMA_HOST")).filter(setting -> !setting.isBlank());
        this.usual = usual;
        this.privateOllama =
                new PrivateOllama(folders, env, port -> onPort(port).version().isPresent());
    }

    @Override
    public boolean answers() {
        try {
            return own().or(() -> privateOllama.runningPort().map(this::onPort).flatMap(OllamaHosting::answering))
                    .isPresent();
        } catch (PrecedentException _) {
            return false;
        }
    }

    @Override
    public Optional<ModelHost> start() {
        return own().or(this::startPrivate).map(OllamaServer::supported);
    }

    @Override
    public ModelHost install(Progress progress) {
        return start().orElseGet(() -> {
            privateOllama.install(progress);
            return startPrivate().orElseThrow().supported();
        });
    }

    @Override
    public Machine machine() {
        Machine machine = hardware.get().machine();
        return idleGpu().isPresent() ? machine.withoutGpu() : machine;
    }

    @Override
    public Part check() {
        try {
            return own().map(server -> running(server, "at " + server.address()))
                    .or(() -> startPrivate()
                            .map(server -> running(
                                    server,
                                    "run by Precedent, with its models in "
                                            + privateOllama.store().folder())))
                    .orElseGet(() -> new Part(PART, false, "Ollama is not installed.", "Run `precedent setup`."));
        } catch (PrecedentException e) {
            return new Part(
                    PART,
                    false,
                    e.getMessage(),
                    named.isPresent()
                            ? "Start that server, or correct or unset OLLAMA_HOST."
                            : "Read " + privateOllama.log() + ", or start an Ollama of your own.");
        }
    }

    @Override
    public <T> T adding(Progress progress, Supplier<T> work) {
        return privateOllama.store().adding(progress, work);
    }

    @Override
    public void close() {
        privateOllama.close();
    }

    private Optional<OllamaServer> own() {
        if (named.isEmpty()) {
            return answering(at(usual));
        }
        OllamaServer server = at(OllamaAddress.parse(named.get()));
        return Optional.of(answering(server)
                .orElseThrow(() -> PrecedentException.unavailable(
                        "Ollama does not answer at %s, which OLLAMA_HOST names. Start it there, or unset OLLAMA_HOST to let Precedent run its own."
                                .formatted(server.address()))));
    }

    private Optional<OllamaServer> startPrivate() {
        return privateOllama.start().map(this::onPort);
    }

    private OllamaServer onPort(int port) {
        return at(OllamaAddress.onLoopback(port));
    }

    private OllamaServer at(OllamaAddress address) {
        return servers.computeIfAbsent(address, OllamaServer::new);
    }

    private static Optional<OllamaServer> answering(OllamaServer server) {
        return server.version().map(_ -> server);
    }

    private Optional<String> idleGpu() {
        return Optional.ofNullable(hardware.get().otherGpu())
                .filter(_ -> named.isEmpty() && privateOllama.isCondaBuild() && own().isEmpty());
    }

    private Part running(OllamaServer server, String where) {
        String advice = idleGpu()
                .map(maker ->
                        "This build leaves your %s GPU idle. Install Ollama from ollama.com/download, and Precedent uses that."
                                .formatted(maker))
                .orElse(null);
        return server.version()
                .map(version -> {
                    Optional<String> update = OllamaServer.whyTooOld(version);
                    return new Part(PART, update.isEmpty(), "Ollama " + version + ", " + where, update.orElse(advice));
                })
                .orElseThrow(() ->
                        PrecedentException.unavailable("Ollama at " + server.address() + " has stopped answering."));
    }
}
