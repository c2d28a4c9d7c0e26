package dev.precedent.cli;

import dev.precedent.cli.terminal.Style;
import dev.precedent.cli.terminal.Terminal;
import dev.precedent.engine.api.Evals;
import dev.precedent.model.Progress;
import dev.precedent.model.Words;
import dev.precedent.model.eval.Arm;
import dev.precedent.model.eval.Case;
import dev.precedent.model.eval.CaseFilter;
import dev.precedent.model.eval.Results;
import dev.precedent.model.eval.TrialResult;

/// Tells how an eval is going: a line for each trial on standard error, and in a terminal the trial in hand.
final class EvalWatch implements Evals.Watcher {
    private final Invocation call;
    private final Terminal terminal;
    private final CaseFilter.Portion part;

    EvalWatch(Invocation call, CaseFilter.Portion part) {
        this.call = call;
        this.terminal = call.terminal();
        this.part = part;
    }

    @Override
    public Progress preparing() {
        return call.progress();
    }

    @Override
    public void began(Results results) {
        results.omitted().forEach(this::note);
        terminal.note("%s with %s, kept in %s"
                .formatted(
                        Words.count(results.planned(), "trial"),
                        results.conditions().model(),
                        results.folder()));
        if (!results.trials().isEmpty()) {
            terminal.note("Going on from %s of the same cases, model and build. --fresh runs them again."
                    .formatted(Words.count(results.trials().size(), "earlier trial")));
        }
    }

    @Override
    public void trying(Case next, Arm arm) {
        if (terminal.canRedraw()) {
            terminal.redraw(
                    terminal.newPage().line(Style.QUIET.of("Trying %s, %s…".formatted(next.id(), Words.of(arm)))));
        }
    }

    @Override
    public void tried(Results results) {
        TrialResult trial = results.trials().getLast();
        terminal.note("[%d/%d] %s, %s: %s"
                .formatted(
                        results.trials().size(),
                        results.planned(),
                        trial.caseId(),
                        Words.of(trial.arm()),
                        part.reveals(trial.labels()) ? trial.summary() : "held out"));
    }

    @Override
    public void omitted(Results results) {
        note(results.omitted().getLast());
    }

    private void note(Results.Omission omission) {
        terminal.note("Not counted: " + omission.summary());
    }
}
