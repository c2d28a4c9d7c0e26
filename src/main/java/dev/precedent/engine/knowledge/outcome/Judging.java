package dev.precedent.engine.knowledge.outcome;

import dev.precedent.engine.api.Verdicts;
import dev.precedent.engine.knowledge.AgentRouting;
import dev.precedent.engine.knowledge.Amendment;
import dev.precedent.engine.knowledge.KnowledgeBase;
import dev.precedent.engine.knowledge.LastRun;
import dev.precedent.engine.knowledge.References;
import dev.precedent.engine.knowledge.guarding.GuardKeeper;
import dev.precedent.engine.port.Checkout;
import dev.precedent.engine.port.ReviewStore;
import dev.precedent.engine.port.RunStore;
import dev.precedent.model.DecisionId;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.RunId;
import dev.precedent.model.Words;
import dev.precedent.model.diff.Diff;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Judge;
import dev.precedent.model.knowledge.Note;
import dev.precedent.model.knowledge.Outcome;
import dev.precedent.model.knowledge.Result;
import dev.precedent.model.knowledge.ReviewItem;
import dev.precedent.model.knowledge.Scope;
import dev.precedent.model.knowledge.Statement;
import dev.precedent.model.knowledge.Subject;
import dev.precedent.model.run.RunSummary;
import dev.precedent.model.run.Trace;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// Takes the verdicts of people and MCP clients.
public final class Judging implements Verdicts {
    private final KnowledgeBase knowledge;
    private final AgentRouting routing;
    private final RunStore runs;
    private final Checkout checkout;
    private final GuardDrawing drawing;
    private final Runnable afterWorked;

    /// @param afterWorked is told when a verdict says that something worked
    public Judging(
            KnowledgeBase knowledge,
            AgentRouting routing,
            RunStore runs,
            Checkout checkout,
            GuardKeeper guards,
            Runnable afterWorked) {
        this.afterWorked = afterWorked;
        this.drawing = new GuardDrawing(knowledge, runs, guards);
        this.knowledge = knowledge;
        this.routing = routing;
        this.runs = runs;
        this.checkout = checkout;
    }

    @Override
    public Learned give(Subject subject, Judge judge, Result result, @Nullable String note) {
        return rule(subject, judge, result, Note.of(note));
    }

    @Override
    public Learned correct(Subject subject, Note note) {
        return rule(subject, Judge.PERSON, Result.FAILURE, note);
    }

    private Learned rule(Subject subject, Judge judge, Result result, Note note) {
        List<Move> moves = knowledge.amend(ruling(subject, judge, result, note)).moves();
        Optional<RunSummary> run = runOf(subject).filter(_ -> judge == Judge.PERSON);
        if (result == Result.SUCCESS) {
            afterWorked.run();
            run.ifPresent(drawing::afterWorked);
        } else if (run.isPresent() && !note.once() && !note.text().isEmpty()) {
            for (Decision guarded : drawing.afterNote(run.get().runId(), note.text())) {
                moves = moves.stream()
                        .map(move -> move.after().decisionId().equals(guarded.decisionId())
                                ? new Move(move.before(), guarded)
                                : move)
                        .toList();
            }
        }
        return new Learned(moves);
    }

    @Override
    public Learned clear(Subject subject, Judge judge) {
        return new Learned(
                knowledge.amend(ruling(subject, judge, null, Note.NONE)).moves());
    }

    @Override
    public Standing standing(Subject subject) {
        return new Standing(
                knowledge.stores().evidence().outcomesOn(List.of(subject)).stream()
                        .filter(verdict -> verdict.judge() == Judge.PERSON)
                        .findAny()
                        .orElse(null),
                Corrections.linked(knowledge.stores(), subject));
    }

    @Override
    public Learned restore(Subject subject, Standing standing) {
        Outcome verdict = standing.verdict();
        Corrections corrections = correctionsOf(subject, Optional.empty());
        Optional<RunSummary> run = runOf(subject);
        boolean worked = verdict != null && verdict.result() == Result.SUCCESS;
        var learned = new Learned(knowledge
                .amend(amendment -> {
                    amendment.judge(
                            subject,
                            Judge.PERSON,
                            verdict == null ? null : verdict.result(),
                            verdict == null ? null : verdict.note(),
                            verdict == null ? List.of() : verdict.steering());
                    corrections.putBack(amendment, standing.corrections());
                    run.ifPresent(judged ->
                            GuardDrawing.withdrawOffers(amendment.stores().reviews(), judged.runId()));
                })
                .moves());
        run.filter(_ -> worked).ifPresent(drawing::afterWorked);
        return learned;
    }

    @Override
    public Subject resolve(String reference) {
        if (reference.strip().equalsIgnoreCase("last")) {
            return Subject.of(LastRun.of(knowledge.author(), runs));
        }
        return References.resolve(
                reference,
                "run or decision",
                "precedent runs list` or `precedent decisions list",
                prefix -> Stream.concat(
                                runs.startingWith(prefix).stream().map(Subject::of),
                                knowledge.stores().decisions().startingWith(prefix).stream()
                                        .map(Subject::of))
                        .toList(),
                Subject::id);
    }

    /// Does the slow part of a verdict now, and returns the part that belongs in a transaction.
    ///
    /// @param result null to take the judge's verdict back
    public Consumer<Amendment> ruling(Subject subject, Judge judge, @Nullable Result result, Note note) {
        if (judge != Judge.PERSON && judge != Judge.MCP) {
            throw PrecedentException.badInput(
                    "Only a person or an MCP client gives a verdict. Runs record the checks' own.");
        }
        Optional<RunSummary> run = runOf(subject);
        if (note.once() && run.isEmpty()) {
            throw PrecedentException.badInput("A note for this once steers a run's retry. Give the run's id.");
        }
        Optional<NotedLine> line = Optional.ofNullable(note.at()).map(at -> lineOf(run, at));
        Corrections corrections = correctionsOf(subject, line);

        boolean teaches =
                result == Result.FAILURE && !note.once() && !note.text().isEmpty();
        if (teaches) {
            corrections.prepare(note.text());
        }
        return amendment -> {
            Optional<Outcome> before = Corrections.failing(amendment.verdicts(subject));
            if (note.once()) {
                corrections.withdraw(amendment, note.text());
            }
            boolean changed = record(amendment, subject, judge, result, note, line);
            Optional<Outcome> after = Corrections.failing(amendment.verdicts(subject));
            corrections.follow(amendment, before, after, judge);
            if (teaches
                    && (changed || note.isQualified())
                    && after.map(Outcome::judge).equals(Optional.of(judge))) {
                corrections.add(amendment, judge, note);
            }
            if (changed) {
                if (judge == Judge.PERSON && result != Result.SUCCESS) {
                    run.ifPresent(judged ->
                            GuardDrawing.withdrawOffers(amendment.stores().reviews(), judged.runId()));
                }
                if (judge == Judge.PERSON && result == Result.FAILURE) {
                    run.ifPresent(
                            failed -> stopAskingAboutRevert(amendment.stores().reviews(), failed.runId()));
                }
            }
        };
    }

    /// A judge's notes add up for as long as their Failed verdict stands. One that is given again is what it now says
    /// it is: a rule, or just for this once.
    private static boolean record(
            Amendment amendment,
            Subject subject,
            Judge judge,
            @Nullable Result result,
            Note note,
            Optional<NotedLine> line) {
        Optional<Outcome> earlier = amendment
                .verdict(subject, judge)
                .filter(verdict -> verdict.result() == Result.FAILURE && result == Result.FAILURE);
        String said = line.map(at -> at.locate(note.text())).orElse(note.text());
        var steering = new LinkedHashSet<>(earlier.map(Outcome::steering).orElse(List.of()));
        Optional<String> rule = earlier.map(Outcome::note);
        if (note.once()) {
            steering.add(said);
            rule = rule.filter(text -> !text.equalsIgnoreCase(note.text()));
        } else if (!note.text().isEmpty()) {
            steering.removeIf(text -> text.equals(note.text()) || NotedLine.locates(text, note.text()));
            rule = Optional.of(note.text());
        }
        return amendment.judge(subject, judge, result, rule.orElse(null), List.copyOf(steering));
    }

    private NotedLine lineOf(Optional<RunSummary> run, Note.Line at) {
        RunId id = run.orElseThrow(() ->
                        PrecedentException.badInput("Only a note on a run can be about a line. Give the run's id."))
                .runId();
        return NotedLine.in(Diff.parse(new Trace(runs.events(id)).diff()), at);
    }

    private Optional<RunSummary> runOf(Subject subject) {
        return subject.kind() == Subject.Kind.RUN ? Optional.of(judgeable(new RunId(subject.id()))) : Optional.empty();
    }

    private Corrections correctionsOf(Subject subject, Optional<NotedLine> line) {
        Corrections.Occasion occasion = runOf(subject)
                .map(run -> new Corrections.Occasion(
                        run.request().task(),
                        line.map(at -> List.of(at.path())).orElse(run.changedFiles()),
                        Scope.NONE,
                        line.map(NotedLine::code).stream().toList()))
                .orElseGet(() -> {
                    Decision wrong = knowledge.require(new DecisionId(subject.id()));
                    Statement said = wrong.statement();
                    return new Corrections.Occasion(
                            said.hasQuestion() ? said.question() : "",
                            wrong.origin().files(),
                            wrong.scope(),
                            List.of());
                });
        return new Corrections(knowledge, routing, checkout, subject, occasion);
    }

    private static void stopAskingAboutRevert(ReviewStore reviews, RunId run) {
        reviews.remove(reviews.openOn(run).stream()
                .filter(item -> item.kind() == ReviewItem.Kind.SUSPECTED_REVERT)
                .map(ReviewItem::reviewId)
                .toList());
    }

    private RunSummary judgeable(RunId id) {
        RunSummary run = runs.find(id)
                .orElseThrow(() -> PrecedentException.notFound(
                        "This project has no run \"%s\". `precedent runs list` shows those that it has."
                                .formatted(Words.shorten(id.value(), 60))));
        if (run.status().isActive()) {
            throw PrecedentException.conflict("Run %s is still %s. Give the verdict once it has ended."
                    .formatted(id.abbreviated(), Words.of(run.status())));
        }
        if (!run.status().isJudgeable()) {
            throw PrecedentException.conflict(
                    "Run %s did not finish (%s), so it says nothing about its decisions. Give the verdict on one of them, or record the rule with `precedent teach`."
                            .formatted(id.abbreviated(), Words.of(run.status())));
        }
        return run;
    }
}
