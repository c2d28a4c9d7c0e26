package dev.precedent.server.http;

import static io.javalin.http.HandlerType.DELETE;
import static io.javalin.http.HandlerType.POST;
import static java.util.Objects.requireNonNullElse;

import dev.precedent.engine.api.Verdicts;
import dev.precedent.engine.shape.DecisionShape;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.knowledge.Judge;
import dev.precedent.model.knowledge.Note;
import dev.precedent.model.knowledge.Result;
import dev.precedent.model.knowledge.Scope;
import dev.precedent.model.knowledge.Subject;
import dev.precedent.server.FieldDescription;
import dev.precedent.server.Requests;
import io.javalin.http.Context;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// A person's word on a run or a decision.
record Verdict(
        @FieldDescription("True if it worked, false if it failed.")
        boolean success,

        @FieldDescription("What it should have done. On a failure, this becomes a decision.") @Nullable
        String note,

        @FieldDescription("True if the note only steers the retry, and teaches nothing.") @Nullable
        Boolean once,

        @FieldDescription("The globs of the files that the note holds for. Default: those like the run's.") @Nullable
        List<String> files,

        @FieldDescription("The line of the run's change that is wrong, as PATH:LINE.") @Nullable
        String at) {

    /// The routes that give and take back a verdict on the subject that `path` names.
    static Stream<Route<?>> routes(Verdicts verdicts, String path, Function<Context, Subject> subject) {
        Route.Answer changed = Route.Answer.many(DecisionShape.class);
        return Stream.of(
                new Route<>(
                        POST,
                        path + "/outcome",
                        "Give a verdict, and get the decisions that it changed",
                        Verdict.class,
                        changed,
                        (request, verdict) -> DecisionShape.listOf(
                                verdict.give(verdicts, subject.apply(request)).changed())),
                Route.plain(
                        DELETE,
                        path + "/outcome",
                        "Take the verdict back",
                        changed,
                        request -> DecisionShape.listOf(verdicts.clear(subject.apply(request), Judge.PERSON)
                                .changed())));
    }

    private Verdicts.Learned give(Verdicts verdicts, Subject subject) {
        var said = new Note(
                requireNonNullElse(note, ""),
                requireNonNullElse(once, false),
                Scope.checked(Requests.orNone(files)),
                at == null ? null : Note.Line.parse(at));
        if (success && said.isQualified()) {
            throw PrecedentException.badInput("\"once\", \"files\" and \"at\" go with the note on a failure.");
        }
        return success ? verdicts.give(subject, Judge.PERSON, Result.SUCCESS, note) : verdicts.correct(subject, said);
    }
}
