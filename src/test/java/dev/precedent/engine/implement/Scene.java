package dev.precedent.engine.implement;

import dev.precedent.engine.api.Runs;
import dev.precedent.model.run.Run;
import dev.precedent.model.run.RunEvent;
import dev.precedent.testing.TestApp;
import java.nio.file.Path;
import java.util.List;

/// The whole app on a repository with no checks, and the ways in which these tests look at a run.
final class Scene implements AutoCloseable {
    final TestApp app;

    Scene(Path scratch) {
        app = new TestApp(scratch);
        app.repo.write("precedent.yaml", "checks: ['true']\n").commit("Let every change pass");
        app.trust();
    }

    /// Runs a task, and applies whatever change comes of it.
    Run applied(String task) {
        Run run = app.run(task);
        return run.summary().awaitsReview()
                ? app.session().runs().apply(run.summary().runId())
                : run;
    }

    Run resumed(Run run) {
        Runs runs = app.session().runs();
        return runs.await(runs.resume(run.summary().runId()).runId(), TestApp.PATIENCE);
    }

    static List<String> refusals(Run run) {
        return run.trace().all(RunEvent.EditRefused.class).stream()
                .map(RunEvent.EditRefused::reason)
                .toList();
    }

    static List<String> done(Run run) {
        return run.trace().all(RunEvent.Acted.class).stream()
                .filter(RunEvent.Acted::done)
                .map(acted -> acted.action().inWords())
                .toList();
    }

    @Override
    public void close() {
        app.close();
    }
}
