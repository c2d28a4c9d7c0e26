package dev.precedent.cli;

import dev.precedent.engine.api.Backups;
import dev.precedent.engine.api.Checker;
import dev.precedent.engine.api.Evals;
import dev.precedent.engine.api.Hooks;
import dev.precedent.engine.api.Precedent;
import dev.precedent.engine.api.ProjectSettings;
import dev.precedent.engine.api.Session;
import dev.precedent.engine.api.Setup;
import dev.precedent.model.Progress;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/// An app that outlives the command that uses it.
record KeptOpen(Precedent app) implements Precedent {
    @Override
    public Setup setup() {
        return app.setup();
    }

    @Override
    public ProjectSettings settings(Path folder) {
        return app.settings(folder);
    }

    @Override
    public Session open(Path folder, Progress progress) {
        return app.open(folder, progress);
    }

    @Override
    public Checker checker(Path folder, @Nullable String committing) {
        return app.checker(folder, committing);
    }

    @Override
    public Hooks hooks(Path folder) {
        return app.hooks(folder);
    }

    @Override
    public Backups backups() {
        return app.backups();
    }

    @Override
    public Evals evals() {
        return app.evals();
    }

    @Override
    public Path createDemo() {
        return app.createDemo();
    }

    @Override
    public Path home() {
        return app.home();
    }

    @Override
    public void close() {}

    @Override
    public void release(Session session) {
        app.release(session);
    }

    @Override
    public void prepare() {
        app.prepare();
    }
}
