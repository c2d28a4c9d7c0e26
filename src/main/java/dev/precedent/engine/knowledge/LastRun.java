package dev.precedent.engine.knowledge;

import dev.precedent.engine.port.RunStore;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.RunId;

/// The run that `last` stands for. In a team it is the person's own, whoever has started one since.
public final class LastRun {
    private LastRun() {}

    public static RunId of(String author, RunStore runs) {
        return runs.latestBy(author)
                .orElseThrow(() -> PrecedentException.notFound(
                        "You have no runs in this project yet. Start one with `precedent run TASK`."));
    }
}
