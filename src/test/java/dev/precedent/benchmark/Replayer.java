package dev.precedent.benchmark;

import dev.precedent.engine.api.Runs;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.Progress;
import dev.precedent.model.RunId;
import dev.precedent.model.run.ImplementerKind;
import dev.precedent.model.run.RunRequest;
import dev.precedent.model.run.RunSummary;
import dev.precedent.testing.ScriptedOllama;
import dev.precedent.testing.TestApp;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/// The whole real app, carrying out tasks in one checkout with an oracle for its model.
final class Replayer implements AutoCloseable {
    /// Each implementer has the kind of model that it is for: 1.7B with 8,192 tokens, and 14B with 32,768.
    private static final Map<ImplementerKind, ScriptedOllama.Model> MODELS = Map.of(
            ImplementerKind.PLANNED, ScriptedOllama.Model.chat(ScriptedOllama.SMALL_MODEL, 1_800_000_000L),
            ImplementerKind.TOOLS, ScriptedOllama.Model.withTools(32_768));

    private final TestApp app;
    private final Runs runs;

    Replayer(Path scratch, Path checkout) {
        app = new TestApp(scratch);
        runs = app.precedent().open(checkout, Progress.SILENT).runs();
    }

    /// Runs the task and applies whatever change it made. Returns the run's status and message.
    String carryOut(String task, ImplementerKind implementer, Oracle oracle) {
        app.ollama.uninstallAll().install(MODELS.get(implementer)).answer(oracle);
        try {
            RunId id = runs.start(new RunRequest(task, false, "cli", null, List.of(), implementer, null))
                    .runId();
            RunSummary run = runs.await(id, TestApp.PATIENCE).summary();
            if (run.status().isActive()) {
                run = runs.cancel(id).summary();
            }
            if (run.awaitsReview()) {
                runs.apply(id);
            }
            return run.status() + ": " + run.message();
        } catch (PrecedentException refused) {
            return "REFUSED: " + refused.getMessage();
        }
    }

    @Override
    public void close() {
        app.close();
    }
}
