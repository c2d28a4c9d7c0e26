package dev.precedent.server.http;

import static io.javalin.http.HandlerType.GET;
import static io.javalin.http.HandlerType.POST;
import static java.util.Objects.requireNonNullElse;

import dev.precedent.engine.api.Runs;
import dev.precedent.engine.api.Verdicts;
import dev.precedent.engine.shape.RunShape;
import dev.precedent.model.RunId;
import dev.precedent.model.knowledge.Subject;
import dev.precedent.model.run.ImplementerKind;
import dev.precedent.model.run.RunRequest;
import dev.precedent.model.run.RunSummary;
import dev.precedent.server.AtLeast;
import dev.precedent.server.FieldDescription;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// Starting, reading, cancelling, applying and judging runs.
record RunRoutes(Runs runs, Verdicts verdicts) {
    private static final String ALL = "/api/runs";
    private static final String ONE = ALL + "/{id}";
    private static final String CLIENT = "http";
    static final String FILES = "Files to read or change, relative to the repository. They need not exist yet.";
    private static final int LONGEST_WAIT = 300;

    record NewRun(
            String task,

            @FieldDescription("False to run without precedents and patterns. Guards still hold.") @Nullable
            Boolean useMemory,

            @FieldDescription(FILES) @Nullable List<String> files,

            @FieldDescription("How the change is made. By default, as suits the model.") @Nullable
            ImplementerKind implementer) {}

    record FollowUp(
            @FieldDescription("What to do next.") String task,
            @FieldDescription(FILES) @Nullable List<String> files) {}

    record Wait(
            @FieldDescription("How long to wait for the run to end, up to " + LONGEST_WAIT + ".") @AtLeast(0) @Nullable
            Integer waitSeconds) {}

    Stream<Route<?>> all() {
        Route.Answer run = Route.Answer.one(RunShape.class);
        Stream<Route<?>> own = Stream.of(
                new Route<>(GET, ALL, "List runs", Paging.class, Route.Answer.many(RunShape.class), this::list),
                new Route<>(POST, ALL, "Start a run", NewRun.class, run.with(HttpStatus.ACCEPTED), this::start),
                new Route<>(GET, ONE, "Read a run", Wait.class, run, this::await),
                new Route<>(
                        POST,
                        ONE + "/follow-up",
                        "Start a run on top of this one",
                        FollowUp.class,
                        run.with(HttpStatus.ACCEPTED),
                        this::followUp),
                Route.plain(
                        POST,
                        ONE + "/apply",
                        "Apply a run's change",
                        run,
                        request -> RunShape.of(runs.apply(id(request)))),
                Route.plain(POST, ONE + "/undo", "Undo an Apply", run, request -> RunShape.of(runs.undo(id(request)))),
                Route.plain(
                        POST, ONE + "/cancel", "Cancel a run", run, request -> RunShape.of(runs.cancel(id(request)))));
        return Stream.concat(own, Verdict.routes(verdicts, ONE, request -> Subject.of(id(request))));
    }

    private List<RunShape> list(Context request, Paging paging) {
        return paging.read(request, runs::list).stream()
                .map(run -> RunShape.of(runs.get(run.runId())))
                .toList();
    }

    private RunShape start(Context request, NewRun run) {
        return started(
                request,
                runs.start(new RunRequest(
                        run.task(),
                        requireNonNullElse(run.useMemory(), true),
                        CLIENT,
                        null,
                        requireNonNullElse(run.files(), List.of()),
                        run.implementer(),
                        null)));
    }

    private RunShape followUp(Context request, FollowUp next) {
        return started(
                request, runs.followUp(id(request), next.task(), requireNonNullElse(next.files(), List.of()), CLIENT));
    }

    private RunShape started(Context request, RunSummary run) {
        RunId id = run.runId();
        request.header("Location", ALL + "/" + id);
        return RunShape.of(runs.get(id));
    }

    private RunShape await(Context request, Wait wait) {
        int seconds = Math.min(requireNonNullElse(wait.waitSeconds(), 0), LONGEST_WAIT);
        return RunShape.of(runs.await(id(request), Duration.ofSeconds(seconds)));
    }

    private RunId id(Context request) {
        return runs.resolve(request.pathParam("id"));
    }
}
