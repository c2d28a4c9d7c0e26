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

    private final TestKnowledge known;
    private final RunRequest request;
    private String diff = "";
    private int attempts;

    ActedRun(TestKnowledge known, RunRequest request) {
        this.known = known;
        this.request = request;
        known.runs.create(
                RunSummary.queued(id, known.project(), request, known.checkout.author(), Instant.now()),
                Duration.ofHours(1));
    }

    public ActedRun retry() {
        return new ActedRun(known, new RunRequest(request.task(), true, request.client(), id));
    }

    /// The theme expert's decision, and the rules that Implement is sent beside it.
    public Decision decide(String chosen, Decision... sent) {
        send(sent);
        return decide(TestKnowledge.THEME, chosen);
    }

    public Decision decide(AgentId agent, String chosen) {
        return known.knowledge.decide(id, agent, new Statement(request.task(), chosen, ""), List.of(), List.of());
    }

    public ActedRun send(Decision... rules) {
        known.knowledge.cite(
                id,
                AgentId.IMPLEMENT,
                Stream.of(rules).map(Decision::decisionId).toList());
        return this;
    }

    public ActedRun follow(Decision precedent) {
        known.knowledge.follow(id, TestKnowledge.THEME, precedent.decisionId());
        return this;
    }

    /// One attempt, which adds a line to a stylesheet.
    public ActedRun write(String line) {
        return edit(Diffs.of("card.scss", " .card {", "+" + line, " }"));
    }

    public ActedRun edit(String change) {
        diff = change;
        attempts++;
        known.runs.markRunning(id, attempts);
        known.runs.append(
                new RecordedEvent(id, attempts, Instant.now(), AgentId.IMPLEMENT, new RunEvent.Edited(attempts, diff)));
        return this;
    }

    public ActedRun end(RunStatus status) {
        if (status.isJudgeable()) {
            known.knowledge.settle(
                    id,
                    request.task(),
                    diff,
                    switch (status) {
                        case VERIFIED -> Result.SUCCESS;
                        case REJECTED -> Result.FAILURE;
                        default -> null;
                    });
        }
        known.runs.end(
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
        known.runs.setDisposition(id, RunSummary.Disposition.APPLIED);
        known.knowledge.applied(id);
        return this;
    }
}
