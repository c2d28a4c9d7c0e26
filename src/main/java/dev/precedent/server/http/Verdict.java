package dev.precedent.server.http;

import static io.javalin.http.HandlerType.DELETE;
import static io.javalin.http.HandlerType.POST;

import dev.precedent.engine.api.Verdicts;
import dev.precedent.engine.shape.DecisionShape;
import dev.precedent.model.knowledge.Judge;
import dev.precedent.model.knowledge.Result;
import dev.precedent.model.knowledge.Subject;
import dev.precedent.server.Means;
import io.javalin.http.Context;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// A person's word on a run or a decision.
record Verdict(
        @Means("True if it worked, false if it failed.") boolean success,

        @Means("What it should have done. On a failure, this becomes a decision.") @Nullable
        String note) {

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
                                verdicts.give(subject.apply(request), Judge.PERSON, verdict.result(), verdict.note())
                                        .changed())),
                Route.plain(
                        DELETE,
                        path + "/outcome",
                        "Take the verdict back",
                        changed,
                        request -> DecisionShape.listOf(verdicts.clear(subject.apply(request), Judge.PERSON)
                                .changed())));
    }

    private Result result() {
        return success ? Result.SUCCESS : Result.FAILURE;
    }
}
