package dev.precedent.engine.api;

import dev.precedent.model.Progress;
import dev.precedent.model.eval.Arm;
import dev.precedent.model.eval.Case;
import dev.precedent.model.eval.CaseFilter;
import dev.precedent.model.eval.EvalOptions;
import dev.precedent.model.eval.Reach;
import dev.precedent.model.eval.Results;
import dev.precedent.model.eval.Suite;
import dev.precedent.model.eval.Validity;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/// Measuring what memory is worth. All of it happens in scratch projects, which the user's knowledge neither enters
/// nor learns from. Interrupting the thread stops it.
///
/// Running or validating a suite runs its commands: first ask a person about [Suite#needingConsent].
public interface Evals {
    /// Reads the suite in a folder, or the built-in one.
    Suite suite(@Nullable Path folder);

    /// The latest judged runs of the project around `folder` as a suite, each with the files and the memory that it
    /// began with.
    Suite replay(Path folder, int count, Progress progress);

    /// Runs each chosen case in each arm, apart from the trials that already have a result.
    Results run(Suite suite, EvalOptions options, Watcher watcher);

    /// Tries each case's own solutions against its checks. It needs no model and no database.
    List<Validity> validate(Suite suite, CaseFilter filter, Progress progress);

    /// Teaches each case and asks what recall offers. It needs no model and runs no command.
    List<Reach> reach(Suite suite, CaseFilter filter, Progress progress);

    /// The results of the last eval on this machine, as far as it came.
    Optional<Results> latest();

    /// Hears how an eval is going, on the thread that runs it.
    interface Watcher {
        /// For the services' start.
        Progress preparing();

        /// The results that there are already, before the first trial.
        void began(Results results);

        void trying(Case next, Arm arm);

        /// A trial ended; it is the last of the results' trials.
        void tried(Results results);

        /// A trial or a case could not be tried; it is the last of the results' omissions.
        void omitted(Results results);
    }
}
