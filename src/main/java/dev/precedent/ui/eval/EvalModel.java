package dev.precedent.ui.eval;

import dev.precedent.engine.api.Evals;
import dev.precedent.model.Progress;
import dev.precedent.model.eval.Arm;
import dev.precedent.model.eval.Case;
import dev.precedent.model.eval.CaseFilter;
import dev.precedent.model.eval.EvalOptions;
import dev.precedent.model.eval.Measure;
import dev.precedent.model.eval.Report;
import dev.precedent.model.eval.Results;
import dev.precedent.model.eval.Suite;
import dev.precedent.model.project.Project;
import dev.precedent.ui.base.Calls;
import dev.precedent.ui.base.FxThread;
import dev.precedent.ui.base.Operation;
import dev.precedent.ui.base.Texts;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;

/// What to measure, the eval under way, and the last one's report. It outlives a project, as an eval does.
public final class EvalModel {
    private static final int REPLAYED = 10;

    /// Where the cases come from.
    enum Origin {
        BUILT_IN("Built-in suite"),
        PAST_RUNS("My past runs"),
        FOLDER("A suite of mine");

        final String title;

        Origin(String title) {
            this.title = title;
        }
    }

    final ObjectProperty<Origin> origin = new SimpleObjectProperty<>(Origin.BUILT_IN);
    final BooleanProperty ceiling = new SimpleBooleanProperty();
    final BooleanProperty fresh = new SimpleBooleanProperty();
    final ObjectProperty<Measure> measure = new SimpleObjectProperty<>(Measure.PASS);
    final ObjectProperty<Optional<Report>> report = new SimpleObjectProperty<>(Optional.empty());
    final Operation operation;

    private final Evals evals;
    private final Calls calls;

    public EvalModel(Evals evals, Calls calls) {
        this.evals = evals;
        this.calls = calls;
        operation = new Operation(calls);
    }

    /// Stops the eval under way, if there is one. Its finished trials are kept.
    public void cancel() {
        operation.cancel();
    }

    /// Shows the last eval on this machine, which a terminal may have run.
    void refresh() {
        calls.call(() -> evals.latest().map(Report::of), latest -> {
            if (!operation.running().get()) {
                report.set(latest);
            }
        });
    }

    /// Reads the cases, which runs none of their commands.
    void prepare(Project project, Supplier<Path> folder, Consumer<Suite> then) {
        Origin chosen = origin.get();
        operation.start(
                "Reading the cases",
                progress -> switch (chosen) {
                    case BUILT_IN -> evals.suite(null);
                    case PAST_RUNS -> evals.replay(project.root(), REPLAYED, progress);
                    case FOLDER -> evals.suite(folder.get());
                },
                then);
    }

    void start(Suite suite) {
        List<Arm> arms = ceiling.get() ? List.of(Arm.values()) : Arm.USUAL;
        // Try again goes on from what was finished, so only the first start is fresh.
        var afresh = new AtomicBoolean(fresh.get());
        Consumer<Report> reports = FxThread.batching(batch -> report.set(Optional.of(batch.getLast())));
        fresh.set(false);
        operation.start(
                "Starting",
                progress -> evals.run(
                        suite,
                        new EvalOptions(CaseFilter.ALL, arms, 1, afresh.get(), false),
                        new Watch(progress, results -> {
                            afresh.set(false);
                            reports.accept(Report.of(results));
                        })),
                _ -> {});
    }

    private static final class Watch implements Evals.Watcher {
        private final Progress progress;
        private final Consumer<Results> show;
        private int done;
        private int planned;

        Watch(Progress progress, Consumer<Results> show) {
            this.progress = progress;
            this.show = show;
        }

        @Override
        public Progress preparing() {
            return progress;
        }

        @Override
        public void began(Results results) {
            tried(results);
        }

        @Override
        public void trying(Case next, Arm arm) {
            progress.report(
                    Texts.joined("Trial %d of %d".formatted(done + 1, planned), next.id(), ResultWording.of(arm)),
                    done,
                    planned);
        }

        @Override
        public void tried(Results results) {
            done = results.trials().size();
            planned = results.planned();
            show.accept(results);
        }

        @Override
        public void omitted(Results results) {
            tried(results);
        }
    }
}
