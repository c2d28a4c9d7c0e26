package dev.precedent.engine.knowledge;

import dev.precedent.engine.port.RunStore;
import dev.precedent.model.AgentId;
import dev.precedent.model.RunId;
import dev.precedent.model.diff.Diff;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Result;
import dev.precedent.model.knowledge.Statement;
import dev.precedent.model.knowledge.Subject;
import dev.precedent.model.run.RecordedEvent;
import dev.precedent.model.run.RunEvent;
import dev.precedent.model.run.RunRequest;
import dev.precedent.model.run.RunStatus;
import dev.precedent.model.run.RunSummary;
import dev.precedent.testing.Diffs;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;

/// Tells the ledger and the run store what the orchestrator would.
public final class ActedRun {
    public final RunId id = RunId.random();
    public final Subject subject = Subject.of(id);

    private final Desk desk;
    private final RunRequest request;
    private String diff = "";
    private int attempts;

    ActedRun(Desk desk, RunRequest request) {
        this.desk = desk;
        this.request = request;
        desk.runs.create(
                RunSummary.queued(id, desk.project(), request, desk.checkout.author(), Instant.now()),
                Duration.ofHours(1));
    }

    public ActedRun retry() {
        return new ActedRun(desk, new RunRequest(request.task(), true, request.client(), id));
    }

    /// The theme expert's decision, and the rules that Implement is sent beside it.
    public Decision decide(String chosen, Decision... sent) {
        send(sent);
        return decide(Desk.THEME, chosen);
    }

    public Decision decide(AgentId agent, String chosen) {
        return desk.ledger.decide(id, agent, new Statement(request.task(), chosen, ""), List.of(), List.of());
    }

    public ActedRun send(Decision... rules) {
        desk.ledger.cite(
                id,
                AgentId.IMPLEMENT,
                Stream.of(rules).map(Decision::decisionId).toList());
        return this;
    }

    public ActedRun follow(Decision precedent) {
        desk.ledger.follow(id, Desk.THEME, precedent.decisionId());
        return this;
    }

    /// One attempt, which adds a line to a stylesheet.
    public ActedRun write(String line) {
        return edit(Diffs.of("card.scss", " .card {", "+" + line, " }"));
    }

    public ActedRun edit(String change) {
        diff = change;
        attempts++;
        desk.runs.markRunning(id, attempts);
        desk.runs.append(
                new RecordedEvent(id, attempts, Instant.now(), AgentId.IMPLEMENT, new RunEvent.Edited(attempts, diff)));
        return this;
    }

    public ActedRun end(RunStatus status) {
        if (status.isJudgeable()) {
            desk.ledger.settle(
                    id,
                    request.task(),
                    diff,
                    switch (status) {
                        case VERIFIED -> Result.SUCCESS;
                        case REJECTED -> Result.FAILURE;
                        default -> null;
                    });
        }
        desk.runs.end(
                id,
                new RunStore.Ending(
                        status, "", null, attempts, List.of(), Diff.parse(diff).paths(), Instant.now()));
        return this;
    }

    public ActedRun verified() {
        return end(RunStatus.VERIFIED);
    }

    public ActedRun unverified() {
        return end(RunStatus.UNVERIFIED);
    }

    public ActedRun applied() {
        desk.runs.setDisposition(id, RunSummary.Disposition.APPLIED);
        desk.ledger.applied(id);
        return this;
    }
}
