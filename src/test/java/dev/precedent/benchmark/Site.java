package dev.precedent.benchmark;

import static java.util.Objects.requireNonNull;

import dev.precedent.app.DatabaseWiring;
import dev.precedent.app.ModelWiring;
import dev.precedent.app.PrecedentApp;
import dev.precedent.engine.api.Precedent;
import dev.precedent.engine.port.Embedder;
import dev.precedent.services.Folders;
import dev.precedent.testing.TestApp;
import dev.precedent.testing.TestMongo;
import java.nio.file.Path;
import java.util.Map;

/// All that another app, or another process, needs in order to open a test's project.
record Site(Path repository, Map<String, String> env) {
    private static final String DATABASE = "BENCHMARK_DATABASE";

    static Site of(TestApp app) {
        return new Site(
                app.repo.root(),
                Map.of(
                        "PATH",
                        System.getenv("PATH"),
                        "PRECEDENT_HOME",
                        app.home.toString(),
                        "PRECEDENT_MONGO_URI",
                        TestMongo.uri(),
                        "PRECEDENT_PORT",
                        "0",
                        "OLLAMA_HOST",
                        app.ollama.host(),
                        DATABASE,
                        app.databaseName));
    }

    Precedent open(Embedder embedder) {
        Folders folders = TestMongo.folders(Folders.from(env).home());
        return new PrecedentApp(
                folders,
                new DatabaseWiring(folders, env, requireNonNull(env.get(DATABASE))),
                new ModelWiring(folders, env),
                embedder);
    }
}
