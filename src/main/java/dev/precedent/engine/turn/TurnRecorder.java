package dev.precedent.engine.turn;

import dev.precedent.engine.agent.RunKnowledge;
import dev.precedent.engine.port.Checkout;
import dev.precedent.engine.port.RunStore;
import dev.precedent.engine.port.TurnFiles;
import dev.precedent.model.AgentId;
import dev.precedent.model.DecisionId;
import dev.precedent.model.RunId;
import dev.precedent.model.Words;
import dev.precedent.model.diff.Diff;
import dev.precedent.model.knowledge.Judgement;
import dev.precedent.model.run.RecordedEvent;
import dev.precedent.model.run.RunEvent;
import dev.precedent.model.run.RunRequest;
import dev.precedent.model.run.RunStatus;
import dev.precedent.model.run.RunSummary;
import dev.precedent.model.turn.Turn;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/// Stores the turns that hooks have left as runs. Any number of processes may do so at once.
public record TurnRecorder(TurnFiles files, Checkout checkout, RunStore runs, RunKnowledge knowledge) {
    public void recordFinished() {
        files.drain(this::record);
    }

    /// A turn's excuses count once a person has said that it worked.
    public void acceptExcuses() {
        files.pendingExcuses().keySet().stream().filter(knowledge::isAccepted).forEach(files::acceptExcuses);
    }

    /// Whether an agent may be changing the files now.
    public boolean isAgentAtWork(Instant now) {
        return files.sessions().stream().anyMatch(session -> session.isAtWork(now));
    }

    private void record(Turn turn) {
        RunId id = turn.runId();
        Turn.Round last = turn.rounds().getLast();
        Diff change = Diff.parse(last.diff());
        String task = turn.prompt().isEmpty() ? "A turn of " + turn.editor().title() : turn.prompt();
        Optional<Judgement.Breach> standing =
                last.broken().stream().filter(breach -> breach.rule().binding()).findFirst();
        RunStatus status = change.files().isEmpty()
                ? RunStatus.ANSWERED
                : standing.isPresent() ? RunStatus.REJECTED : RunStatus.UNVERIFIED;
        String message = change.files().isEmpty()
                ? turn.editor().title() + " took back what the guards flagged."
                : "%s, by %s. %s"
                        .formatted(
                                change.summary(),
                                turn.editor().title(),
                                standing.map(breach -> "%s breaks the golden rule “%s”."
                                                .formatted(
                                                        breach.where().path(),
                                                        Words.shorten(
                                                                breach.rule().words(), 160)))
                                        .orElse("It breaks no binding guard; the project's checks were not run."));
        events(turn, new RunEvent.Ended(status, message)).forEach(runs::append);
        checkout.markAsOwn(id, last.diff());
        // What an agent did in another worktree is not in this one's files, and can be applied to them.
        boolean here = turn.root().equals(checkout.project().root().toString())
                && !change.files().isEmpty();
        runs.addEnded(new RunSummary(
                id,
                checkout.project().id(),
                RunRequest.of(task, Words.of(turn.editor())),
                checkout.author(),
                Instant.ofEpochMilli(turn.startedMillis()),
                status,
                message,
                null,
                turn.rounds().size(),
                List.of(),
                change.paths(),
                Instant.ofEpochMilli(last.atMillis()),
                here ? RunSummary.Disposition.APPLIED : RunSummary.Disposition.PENDING,
                null,
                false,
                1));
        knowledge.cite(
                id,
                AgentId.IMPLEMENT,
                turn.sent().stream().map(rule -> new DecisionId(rule.id())).toList());
        knowledge.caught(
                id,
                Stream.concat(turn.heard().stream(), turn.rounds().stream().flatMap(round -> round.broken().stream()))
                        .flatMap(breach -> Stream.of(
                                breach.rule().decisionId(),
                                breach.rule()
                                        .decisionId()
                                        .copiedInto(checkout.project().id())))
                        .toList());
        knowledge.settle(id, task, last.diff(), null);
        knowledge.applied(id);
    }

    /// The client's agent stands where Implement does, and the guards where Verify does.
    private static List<RecordedEvent> events(Turn turn, RunEvent.Ended end) {
        var events = new ArrayList<RecordedEvent>();
        var at = new AtomicLong(turn.startedMillis());
        BiConsumer<AgentId, RunEvent> add = (agent, event) -> events.add(
                new RecordedEvent(turn.runId(), events.size() + 1, Instant.ofEpochMilli(at.get()), agent, event));
        add.accept(
                AgentId.ORCHESTRATOR,
                new RunEvent.Started(turn.editor().title(), turn.base().tree()));
        add.accept(AgentId.ORCHESTRATOR, new RunEvent.Planned(List.of(), true, null));
        for (int attempt = 1; attempt <= turn.rounds().size(); attempt++) {
            Turn.Round round = turn.rounds().get(attempt - 1);
            add.accept(
                    AgentId.IMPLEMENT,
                    new RunEvent.Spawned(
                            attempt, turn.editor().title() + (attempt == 1 ? " makes the change" : " was sent back")));
            if (attempt == 1) {
                turn.sent().forEach(rule -> add.accept(AgentId.IMPLEMENT, new RunEvent.Matched(rule)));
                turn.docs().forEach(reading -> add.accept(AgentId.IMPLEMENT, new RunEvent.DocRead(reading)));
                turn.heard().forEach(breach -> add.accept(AgentId.IMPLEMENT, RunEvent.GuardBroken.of(1, breach)));
            }
            at.set(round.atMillis());
            add.accept(AgentId.IMPLEMENT, new RunEvent.Edited(attempt, round.diff()));
            add.accept(AgentId.IMPLEMENT, new RunEvent.Completed(true));
            add.accept(AgentId.VERIFY, new RunEvent.Spawned(attempt, "Tries the change against the guards"));
            for (Judgement.Breach breach : round.broken()) {
                add.accept(AgentId.VERIFY, RunEvent.GuardBroken.of(attempt, breach));
            }
            add.accept(
                    AgentId.VERIFY,
                    new RunEvent.Completed(round.broken().stream()
                            .noneMatch(breach -> breach.rule().binding())));
        }
        List<String> leftOut = turn.rounds().getLast().leftOut();
        if (!leftOut.isEmpty()) {
            add.accept(
                    AgentId.ORCHESTRATOR,
                    new RunEvent.Noted(
                            "It also changed %s, which this diff cannot show and Undo leaves alone."
                                    .formatted(Words.shorten(String.join(", ", leftOut), 300)),
                            true));
        }
        add.accept(AgentId.ORCHESTRATOR, end);
        return events;
    }
}
