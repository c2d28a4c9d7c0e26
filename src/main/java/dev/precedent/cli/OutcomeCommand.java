package dev.precedent.cli;

import dev.precedent.cli.page.DecisionPages;
import dev.precedent.cli.terminal.Hint;
import dev.precedent.engine.api.Verdicts;
import dev.precedent.engine.shape.DecisionShape;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.RunId;
import dev.precedent.model.knowledge.Judge;
import dev.precedent.model.knowledge.Result;
import dev.precedent.model.knowledge.Subject;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "outcome",
        description = {
            "Say whether a run or a decision worked.",
            "A later verdict replaces an earlier one. The note on a failed one becomes a decision, in your words."
        },
        footer = {
            "  precedent outcome last worked",
            "  precedent outcome last failed --note 'Use $radius, never a pixel value'",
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
        Verdicts verdicts = call.session().verdicts();
        Subject subject = verdicts.resolve(id);
        Verdicts.Learned learned = switch (verdict) {
            case WORKED -> verdicts.give(subject, Judge.PERSON, Result.SUCCESS, note);
            case FAILED -> verdicts.give(subject, Judge.PERSON, Result.FAILURE, note);
            case CLEAR -> verdicts.clear(subject, Judge.PERSON);
        };
        return Answer.of(DecisionShape.listOf(learned.changed()), page -> {
            DecisionPages.learned(page, learned);
            if (verdict == Verdict.FAILED && subject.kind() == Subject.Kind.RUN) {
                page.next(afterFailure(new RunId(subject.id()).abbreviated()));
            }
        });
    }

    private Hint afterFailure(String run) {
        return note == null
                ? new Hint("outcome %s failed --note \"RULE\"".formatted(run), "say what it should have done")
                : new Hint("runs retry " + run, "run the task again with this correction");
    }
}
