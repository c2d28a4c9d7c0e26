package dev.precedent.engine.knowledge.outcome;

import dev.precedent.engine.api.Verdicts;
import dev.precedent.engine.knowledge.Amendment;
import dev.precedent.engine.knowledge.Books;
import dev.precedent.engine.knowledge.LastRun;
import dev.precedent.engine.knowledge.References;
import dev.precedent.engine.knowledge.Staff;
import dev.precedent.engine.port.ReviewShelf;
import dev.precedent.engine.port.RunStore;
import dev.precedent.model.DecisionId;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.RunId;
import dev.precedent.model.Words;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Judge;
import dev.precedent.model.knowledge.Outcome;
import dev.precedent.model.knowledge.Result;
import dev.precedent.model.knowledge.ReviewItem;
import dev.precedent.model.knowledge.Statement;
import dev.precedent.model.knowledge.Subject;
import dev.precedent.model.run.RunSummary;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// Takes the verdicts of people and MCP clients.
public final class Judging implements Verdicts {
    private final Books books;
    private final Staff staff;
    private final RunStore runs;

    public Judging(Books books, Staff staff, RunStore runs) {
        this.books = books;
        this.staff = staff;
        this.runs = runs;
    }

    @Override
    public Learned give(Subject subject, Judge judge, Result result, @Nullable String note) {
        String given = checked(note);
        Consumer<Amendment> ruling = ruling(subject, judge, result, given);
        return new Learned(books.amend(amendment -> {
                    // Failed once more, with no note, leaves the note that there is.
                    boolean saysNothingNew = given == null
                            && result == Result.FAILURE
                            && amendment.verdicts(subject).stream()
                                    .anyMatch(earlier -> earlier.judge() == judge && earlier.result() == result);
                    if (!saysNothingNew) {
                        ruling.accept(amendment);
                    }
                })
                .moves());
    }

    @Override
    public Learned clear(Subject subject, Judge judge) {
        return new Learned(books.amend(ruling(subject, judge, null, null)).moves());
    }

    @Override
    public Standing standing(Subject subject) {
        return new Standing(
                books.shelves().evidence().outcomesOn(List.of(subject)).stream()
                        .filter(verdict -> verdict.judge() == Judge.PERSON)
                        .findAny()
                        .orElse(null),
                Corrections.linked(books.shelves(), subject));
    }

    @Override
    public Learned restore(Subject subject, Standing standing) {
        Outcome verdict = standing.verdict();
        Corrections corrections = correctionsOf(subject);
        Optional<GuardOffering> offering = runOf(subject).map(run -> GuardOffering.of(run, runs));
        return new Learned(books.amend(amendment -> {
                    amendment.judge(
                            subject,
                            Judge.PERSON,
                            verdict == null ? null : verdict.result(),
                            verdict == null ? null : verdict.note());
                    corrections.putBack(amendment, standing.corrections());
                    offering.ifPresent(offers -> offers.keepUp(amendment));
                })
                .moves());
    }

    @Override
    public Subject resolve(String reference) {
        if (reference.strip().equalsIgnoreCase("last")) {
            return Subject.of(LastRun.of(books.author(), runs));
        }
        return References.resolve(
                reference,
                "run or decision",
                "precedent runs list` or `precedent decisions list",
                prefix -> Stream.concat(
                                runs.startingWith(prefix).stream().map(Subject::of),
                                books.shelves().decisions().startingWith(prefix).stream()
                                        .map(Subject::of))
                        .toList(),
                Subject::id);
    }

    /// Does the slow part of a verdict now, and returns the part that belongs in a transaction.
    ///
    /// @param result null to take the judge's verdict back
    public Consumer<Amendment> ruling(Subject subject, Judge judge, @Nullable Result result, @Nullable String note) {
        if (judge != Judge.PERSON && judge != Judge.MCP) {
            throw PrecedentException.badInput(
                    "Only a person or an MCP client gives a verdict. Runs record the checks' own.");
        }
        Optional<RunSummary> run = runOf(subject);
        Corrections corrections = correctionsOf(subject);
        Optional<GuardOffering> offering = run.map(found -> GuardOffering.of(found, runs));
        if (result == Result.FAILURE && note != null) {
            corrections.prepare(note);
        }
        return amendment -> {
            Optional<Outcome> failing = Corrections.failing(amendment.verdicts(subject));
            if (amendment.judge(subject, judge, result, note)) {
                corrections.follow(amendment, failing, Corrections.failing(amendment.verdicts(subject)));
                offering.ifPresent(offers -> offers.keepUp(amendment));
                if (judge == Judge.PERSON && result == Result.FAILURE) {
                    run.ifPresent(
                            failed -> stopAskingAboutRevert(amendment.shelves().reviews(), failed.runId()));
                }
            }
        };
    }

    private Optional<RunSummary> runOf(Subject subject) {
        return subject.kind() == Subject.Kind.RUN ? Optional.of(judgeable(new RunId(subject.id()))) : Optional.empty();
    }

    private Corrections correctionsOf(Subject subject) {
        return runOf(subject)
                .map(run -> new Corrections(books, staff, subject, run.request().task(), run.changedFiles()))
                .orElseGet(() -> {
                    Decision decision = books.require(new DecisionId(subject.id()));
                    return new Corrections(
                            books,
                            staff,
                            subject,
                            decision.statement().question(),
                            decision.origin().files());
                });
    }

    private static void stopAskingAboutRevert(ReviewShelf reviews, RunId run) {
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
                    "Run %s did not finish (%s), so it says nothing about its decisions. Give the verdict on one of them, or record the rule with `precedent decide`."
                            .formatted(id.abbreviated(), Words.of(run.status())));
        }
        return run;
    }

    private static @Nullable String checked(@Nullable String note) {
        if (note != null && note.length() > Statement.LIMIT) {
            throw PrecedentException.badInput(
                    "A note may have at most %s. Shorten it to the rule that should have been followed."
                            .formatted(Words.count(Statement.LIMIT, "character")));
        }
        return note == null || note.isBlank() ? null : note.strip();
    }
}
