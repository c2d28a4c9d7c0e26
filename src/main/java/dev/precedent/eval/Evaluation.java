package dev.precedent.eval;

import dev.precedent.engine.api.Evals;
import dev.precedent.engine.port.LanguageModel;
import dev.precedent.model.Cancelled;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.eval.Arm;
import dev.precedent.model.eval.Case;
import dev.precedent.model.eval.EvalOptions;
import dev.precedent.model.eval.Results;
import dev.precedent.model.eval.Suite;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/// One eval under way: case by case, each in all its arms, so that whatever it has finished can be compared.
final class Evaluation {
    /// One fault may be a reply gone wrong. This many in a row are a service that is down.
    private static final int MOST_FAULTS_IN_A_ROW = 3;

    private final EvalSpace space;
    private final EvalStore store;
    private final Suite suite;
    private final EvalOptions options;
    private final LanguageModel model;
    private final Evals.Watcher watcher;
    private int faultsInARow;

    Evaluation(
            EvalSpace space,
            EvalStore store,
            Suite suite,
            EvalOptions options,
            LanguageModel model,
            Evals.Watcher watcher) {
        this.space = space;
        this.store = store;
        this.suite = suite;
        this.options = options;
        this.model = model;
        this.watcher = watcher;
    }

    Results complete(List<Case> cases, Results start) {
        Results results = start;
        for (Case given : cases) {
            List<Arm> owed = owed(given, results);
            if (!owed.isEmpty()) {
                Results before = results;
                results = Evaluator.naming(given, () -> tryCase(given, owed, before));
            }
        }
        return results;
    }

    /// The first arm warms the server's cache for the others, so the arms take turns at being first.
    private List<Arm> owed(Case given, Results results) {
        var arms = new ArrayList<>(options.arms());
        Collections.rotate(arms, -suite.cases().indexOf(given));
        results.trials().stream()
                .filter(trial -> trial.caseId().equals(given.id()))
                .forEach(trial -> arms.remove(trial.arm()));
        return arms;
    }

    private Results tryCase(Case given, List<Arm> arms, Results before) {
        EvalSpace.Specimen specimen;
        try {
            specimen = space.build(given.sources());
        } catch (PrecedentException e) {
            Cancelled.check();
            if (e.kind() != PrecedentException.Kind.NOT_FOUND) {
                throw e;
            }
            return omit(before.lessPlanned(arms.size()), new Results.Omission(given.id(), null, e.getMessage()));
        }
        Results results = before;
        try (specimen) {
            var trials = new Trials(space, suite, given, specimen);
            for (Arm arm : arms) {
                watcher.trying(given, arm);
                results = tryArm(trials, arm, results);
            }
        }
        return results;
    }

    private Results tryArm(Trials trials, Arm arm, Results before) {
        Trials.Tried tried;
        try {
            tried = trials.run(arm, new TrialModel(model, options, store));
        } catch (PrecedentException e) {
            // Ctrl-C also reaches the programs that this process started, whose end then looks like a fault.
            Cancelled.check();
            if (e.kind() != PrecedentException.Kind.UNAVAILABLE) {
                throw e;
            }
            if (++faultsInARow == MOST_FAULTS_IN_A_ROW) {
                throw PrecedentException.unavailable(
                        e.getMessage() + " The finished trials are kept, and the same eval goes on from them.", e);
            }
            return omit(before, new Results.Omission(trials.given().id(), arm, e.getMessage()));
        }
        Cancelled.check();
        faultsInARow = 0;
        Results results = before.with(tried.result());
        store.add(results.conditions(), tried.result(), tried.transcript());
        store.keepLatest(results);
        watcher.tried(results);
        return results;
    }

    private Results omit(Results before, Results.Omission omission) {
        Results results = before.with(omission);
        watcher.omitted(results);
        return results;
    }
}
