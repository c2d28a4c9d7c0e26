package dev.precedent.server.http;

import static io.javalin.http.HandlerType.GET;
import static io.javalin.http.HandlerType.POST;
import static io.javalin.http.HandlerType.PUT;
import static java.util.Objects.requireNonNullElse;

import dev.precedent.engine.api.Briefs;
import dev.precedent.engine.api.Decisions;
import dev.precedent.engine.api.Session;
import dev.precedent.engine.shape.BriefShape;
import dev.precedent.engine.shape.DecisionShape;
import dev.precedent.engine.shape.RuleShape;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Samples;
import dev.precedent.model.knowledge.Scope;
import dev.precedent.server.AtLeast;
import dev.precedent.server.FieldDescription;
import dev.precedent.server.Requests;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// The rulebook: teaching it, and asking it.
record RuleRoutes(Session session) {
    private static final String ALL = "/api/rules";

    record Question(
            @FieldDescription("A file or folder, from the root. Repeat it for more.") @Nullable
            List<String> path,

            @FieldDescription("The work, which also recalls rules that have no scope.") @Nullable
            String task,

            @FieldDescription("A decision whose presence or absence is to be explained.") @Nullable
            String why) {}

    record Rule(
            String text,

            @FieldDescription("The globs of the files that it holds for.") @Nullable
            List<String> files,

            @FieldDescription("Code that breaks it.") @Nullable
            List<String> bad,

            @FieldDescription("Code that keeps it.") @Nullable
            List<String> good,

            @Nullable Boolean golden) {}

    record Globs(
            @FieldDescription("None to leave it to recall.") List<String> files) {}

    record Task(
            String task,

            @FieldDescription("A file that the work is on. Repeat it for more.") @Nullable
            List<String> file,

            @AtLeast(1) @Nullable Integer budget) {}

    Stream<Route<?>> all() {
        Route.Answer decision = Route.Answer.one(DecisionShape.class);
        return Stream.of(
                new Route<>(
                        GET,
                        ALL,
                        "List the rules for some files or a task",
                        Question.class,
                        Route.Answer.many(RuleShape.class),
                        (_, question) -> rules(question)),
                new Route<>(
                        POST,
                        ALL,
                        "Record a rule in one line",
                        Rule.class,
                        decision.with(HttpStatus.CREATED),
                        this::teach),
                new Route<>(
                        PUT,
                        "/api/decisions/{id}/scope",
                        "Set the files that a decision holds for",
                        Globs.class,
                        decision,
                        this::scope),
                new Route<>(
                        GET,
                        "/api/brief",
                        "Gather all that bears on a task",
                        Task.class,
                        Route.Answer.one(BriefShape.class),
                        (_, task) -> brief(task)));
    }

    private List<RuleShape> rules(Question question) {
        String task = requireNonNullElse(question.task(), "");
        Decisions decisions = session.decisions();
        return question.why() == null
                ? RuleShape.listOf(session.rules().about(task, Requests.orNone(question.path())))
                : RuleShape.listOf(session.rules()
                        .why(decisions.get(decisions.resolve(question.why())), task, Requests.orNone(question.path())));
    }

    private DecisionShape teach(Context request, Rule rule) {
        Decision taught = session.decisions()
                .record(Decisions.NewDecision.rule(
                        rule.text(),
                        requireNonNullElse(rule.golden(), false),
                        Scope.checked(Requests.orNone(rule.files())),
                        Samples.checked(Requests.orNone(rule.bad()), Requests.orNone(rule.good()))));
        request.header("Location", "/api/decisions/" + taught.decisionId());
        return DecisionShape.of(taught);
    }

    private DecisionShape scope(Context request, Globs globs) {
        Decisions decisions = session.decisions();
        return DecisionShape.of(
                decisions.scope(decisions.resolve(request.pathParam("id")), Scope.checked(globs.files())));
    }

    private BriefShape brief(Task task) {
        return BriefShape.of(session.briefs()
                .brief(
                        task.task(),
                        Requests.orNone(task.file()),
                        requireNonNullElse(task.budget(), Briefs.DEFAULT_BUDGET)));
    }
}
