package dev.precedent.engine.run;

import dev.precedent.engine.port.Checkout;
import dev.precedent.engine.port.RunStore;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.RunId;
import dev.precedent.model.Words;
import dev.precedent.model.run.RunStatus;
import dev.precedent.model.run.RunSummary;

/// Decides whether a run may be taken up again here.
record Resumption(Checkout checkout, RunStore store) {
    void requirePossible(RunSummary run) {
        RunId id = run.runId();
        if (run.status() != RunStatus.INTERRUPTED && run.status() != RunStatus.ERROR) {
            throw PrecedentException.conflict("Run %s is %s, so there is nothing to resume. Run its task again instead."
                    .formatted(id.abbreviated(), Words.of(run.status())));
        }
        if (run.request().isByHand()) {
            throw PrecedentException.conflict(
                    "Run %s was an edit by hand. Make it again instead.".formatted(id.abbreviated()));
        }
        // Resuming would put the code that a teammate's model wrote through the checks on this machine.
        if (!run.author().equals(checkout.author())) {
            throw PrecedentException.conflict(
                    "Run %s was started by %s, and only they can resume it. Run its task again as a run of your own."
                            .formatted(id.abbreviated(), Words.shorten(run.author(), 60)));
        }
        // Two people may go by one name.
        Lineage lineage = Lineage.of(id, store);
        if (!lineage.links().getLast().isOwn(checkout)) {
            throw PrecedentException.conflict(
                    "Run %s was last edited on another machine, or over 90 days ago. Run its task again instead."
                            .formatted(id.abbreviated()));
        }
        if (!lineage.links().getLast().inherited().isEmpty()
                && lineage.earlier().unapplied().links().isEmpty()) {
            throw PrecedentException.conflict(
                    "Run %s began on a change that has since been applied. Follow that run up again instead."
                            .formatted(id.abbreviated()));
        }
    }
}
