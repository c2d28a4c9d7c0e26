package dev.precedent.cli;

import static java.util.Objects.requireNonNullElse;

import dev.precedent.cli.page.DecisionPages;
import dev.precedent.cli.page.GuardPages;
import dev.precedent.cli.page.RulePages;
import dev.precedent.cli.terminal.Hint;
import dev.precedent.cli.terminal.Style;
import dev.precedent.cli.terminal.Text;
import dev.precedent.cli.terminal.TextPage;
import dev.precedent.engine.api.Verdicts;
import dev.precedent.engine.shape.DecisionShape;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.RunId;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Judge;
import dev.precedent.model.knowledge.Note;
import dev.precedent.model.knowledge.Result;
import dev.precedent.model.knowledge.Subject;
import java.util.ArrayList;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "outcome",
        description = {
            "Say whether a run or a decision worked.",
            "A later verdict replaces an earlier one. The note on a failed one becomes a rule, in your words, for files like those that the run changed."
        },
        footer = {
            "  precedent outcome last worked",
            "  precedent outcome last failed --note 'Use $radius, never a pixel value'",
            "  precedent outcome last failed --note 'Call it total' --at src/cart.ts:12 --once",
            "  precedent outcome 3f9a clear"
        })
final class OutcomeCommand implements Callable<Answer> {
    private final Invocation call;

    @Parameters(
            index = "0",
            paramLabel = "ID",
            completionCandidates = CompletionCommand.Last.class,
            description = "A run's or a decision's id, a unique prefix of one, or `last` for the latest run.")
    String id = "";

    @Parameters(
            index = "1",
            paramLabel = "worked|failed|clear",
            description = "The verdict, or `clear` to take yours back.")
    Verdict verdict = Verdict.CLEAR;

    @Option(names = "--note", paramLabel = "TEXT", description = "What it should have done, as a rule for next time.")
    @Nullable
    String note;

    @Option(names = "--once", description = "The note only steers the retry, and teaches nothing.")
    boolean once;

    @Mixin
    ScopeOption files = new ScopeOption();

    @Option(names = "--at", paramLabel = "PATH:LINE", description = "The line of the run's change that is wrong.")
    @Nullable
    String at;

    enum Verdict {
        WORKED,
        FAILED,
        CLEAR
    }

    OutcomeCommand(Invocation call) {
        this.call = call;
    }

    @Override
    public Answer call() {
        if (verdict == Verdict.CLEAR && note != null) {
            throw PrecedentException.badInput("A note goes with `worked` or `failed`; `clear` would lose it.");
        }
        if (verdict != Verdict.FAILED && (once || at != null || !files.globs.isEmpty())) {
            throw PrecedentException.badInput("--once, --files and --at go with the note on a `failed` verdict.");
        }
        var said = new Note(requireNonNullElse(note, ""), once, files.scope(), at == null ? null : Note.Line.parse(at));
        Verdicts verdicts = call.session().verdicts();
        Subject subject = verdicts.resolve(id);
        Verdicts.Learned learned = switch (verdict) {
            case WORKED -> verdicts.give(subject, Judge.PERSON, Result.SUCCESS, note);
            case FAILED -> verdicts.correct(subject, said);
            case CLEAR -> verdicts.clear(subject, Judge.PERSON);
        };
        return Answer.of(DecisionShape.listOf(learned.changed()), page -> {
            DecisionPages.learned(page, learned);
            if (verdict == Verdict.FAILED) {
                afterFailure(page, subject, said, learned);
            }
        });
    }

    private void afterFailure(TextPage page, Subject subject, Note said, Verdicts.Learned learned) {
        var hints = new ArrayList<Hint>();
        if (subject.kind() == Subject.Kind.RUN) {
            String run = new RunId(subject.id()).abbreviated();
            hints.add(
                    said.text().isEmpty()
                            ? new Hint(
                                    "outcome %s failed --note \"RULE\"".formatted(run), "say what it should have done")
                            : new Hint("runs retry " + run, "run the task again with this correction"));
        }
        if (once) {
            page.gap().line("The note is just for the retry, and is not kept as a rule.");
        }
        for (Decision rule : learned.changed()) {
            if (rule.isInForce() && rule.statement().chosen().equals(said.text())) {
                RulePages.reach(
                        page.gap().prose(Text.EMPTY, Style.STRONG, "Rule: " + said.text()),
                        rule,
                        call.session().rules());
                hints.add(RulePages.rescope(rule));
                Optional.ofNullable(rule.curation().guard())
                        .ifPresent(guard -> page.gap().prose(Text.EMPTY, Style.STRONG, "Guard: " + guard.inWords()));
                hints.addAll(GuardPages.standing(page, rule, call.session().decisions()));
                if (rule.samples().bad().isEmpty()
                        && rule.curation().guard() == null
                        && subject.kind() == Subject.Kind.RUN) {
                    page.prose(
                            "It has no guard yet. Give the note again with --at PATH:LINE, or accept a retry, to draw one.");
                }
            }
        }
        page.next(hints);
    }
}
