package dev.precedent.server.http;

import static io.javalin.http.HandlerType.DELETE;
import static io.javalin.http.HandlerType.GET;
import static io.javalin.http.HandlerType.PATCH;
import static io.javalin.http.HandlerType.POST;
import static io.javalin.http.HandlerType.PUT;
import static java.util.Objects.requireNonNullElse;

import dev.precedent.engine.api.Decisions;
import dev.precedent.engine.api.Recaller;
import dev.precedent.engine.api.Session;
import dev.precedent.engine.shape.AgentKnowledgeShape;
import dev.precedent.engine.shape.AgentShape;
import dev.precedent.engine.shape.DecisionShape;
import dev.precedent.engine.shape.ProvenanceShape;
import dev.precedent.engine.shape.RecallShape;
import dev.precedent.model.AgentId;
import dev.precedent.model.DecisionId;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.knowledge.AgentKnowledge;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.DecisionStatus;
import dev.precedent.model.knowledge.Samples;
import dev.precedent.model.knowledge.Scope;
import dev.precedent.model.knowledge.Source;
import dev.precedent.model.knowledge.Statement;
import dev.precedent.model.knowledge.Subject;
import dev.precedent.server.AtLeast;
import dev.precedent.server.FieldDescription;
import dev.precedent.server.Requests;
import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import io.javalin.http.HttpStatus;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// Agents' knowledge, and the curation of decisions.
record KnowledgeRoutes(Session session) {
    private static final String KNOWLEDGE = "/api/agents/{id}/knowledge";
    private static final String ALL = "/api/decisions";
    private static final String ONE = ALL + "/{id}";
    private static final Route.Answer DECISION = Route.Answer.one(DecisionShape.class);
    private static final Route.Answer CREATED = DECISION.with(HttpStatus.CREATED);

    record Filter(
            @FieldDescription("Only this agent's.") @Nullable
            String agent,

            @Nullable DecisionStatus status,
            @Nullable Boolean golden,
            @AtLeast(0) @Nullable Integer offset,
            @AtLeast(1) @Nullable Integer limit) {}

    record NewDecision(
            @FieldDescription("What had to be decided.") String question,
            @FieldDescription("What was chosen.") String chosen,
            @Nullable String reasoning,

            @FieldDescription("Whose knowledge it is. Default: the router chooses.") @Nullable
            String agent,

            @Nullable Boolean golden,

            @FieldDescription("The decision that it replaces.") @Nullable
            String supersedes,

            @FieldDescription("The precedents that it rests on.") @Nullable
            List<String> cites,

            @FieldDescription("The globs of the files that it holds for.") @Nullable
            List<String> files) {}

    record Edit(
            @Nullable String question,
            @Nullable String chosen,
            @Nullable String reasoning) {}

    record Query(
            String query,

            @FieldDescription("Only this agent's knowledge.") @Nullable
            String agent,

            @FieldDescription("The most entries in each list.") @AtLeast(1) @Nullable
            Integer limit) {}

    Stream<Route<?>> all() {
        Decisions decisions = session.decisions();
        Stream<Route<?>> own = Stream.of(
                Route.plain(
                        GET,
                        "/api/agents",
                        "List the agents",
                        Route.Answer.many(AgentShape.class),
                        _ -> session.agents().all().stream().map(AgentShape::of).toList()),
                new Route<>(
                        GET,
                        KNOWLEDGE,
                        "Read an agent's knowledge, with a page of its decisions",
                        Paging.class,
                        Route.Answer.one(AgentKnowledgeShape.class),
                        this::knowledge),
                new Route<>(
                        POST, KNOWLEDGE, "Record a decision as this agent's", NewDecision.class, CREATED, this::teach),
                new Route<>(
                        GET,
                        "/api/recall",
                        "Find what to follow and what to avoid",
                        Query.class,
                        Route.Answer.one(RecallShape.class),
                        (_, query) -> recall(query)),
                new Route<>(
                        GET, ALL, "List decisions", Filter.class, Route.Answer.many(DecisionShape.class), this::list),
                new Route<>(
                        POST,
                        ALL,
                        "Record a decision",
                        NewDecision.class,
                        CREATED,
                        (request, decision) -> add(request, decision, known(decision.agent()))),
                Route.plain(
                        GET,
                        ONE,
                        "Read a decision, with its provenance",
                        Route.Answer.one(ProvenanceShape.class),
                        request -> ProvenanceShape.of(decisions.provenance(id(request)))),
                new Route<>(PATCH, ONE, "Change a decision's words", Edit.class, DECISION, this::edit),
                curation(DELETE, ONE, "Retire a decision", decisions::delete),
                curation(POST, ONE + "/restore", "Bring a decision back", decisions::restore),
                curation(PUT, ONE + "/golden", "Make a decision golden", decisions::promote),
                curation(DELETE, ONE + "/golden", "Make a decision ordinary", decisions::demote));
        return Stream.concat(own, Verdict.routes(session.verdicts(), ONE, request -> Subject.of(id(request))));
    }

    private Route<?> curation(HandlerType method, String path, String summary, Function<DecisionId, Decision> action) {
        return Route.plain(method, path, summary, DECISION, request -> DecisionShape.of(action.apply(id(request))));
    }

    private AgentKnowledgeShape knowledge(Context request, Paging paging) {
        AgentKnowledge knowledge = session.agents().get(new AgentId(request.pathParam("id")));
        paging.link(request, knowledge.decisions().size());
        return AgentKnowledgeShape.of(knowledge, paging.first(), paging.size());
    }

    private RecallShape recall(Query query) {
        int limit = Math.min(requireNonNullElse(query.limit(), Recaller.Query.DEFAULT_LIMIT), Paging.MOST);
        return RecallShape.of(
                session.recaller().recall(new Recaller.Query(query.query(), known(query.agent()), limit)));
    }

    private List<DecisionShape> list(Context request, Filter given) {
        var filter = new Decisions.Filter(known(given.agent()), given.status(), given.golden());
        return DecisionShape.listOf(new Paging(given.offset(), given.limit())
                .read(request, (offset, limit) -> session.decisions().list(filter, offset, limit)));
    }

    private DecisionShape teach(Context request, NewDecision decision) {
        AgentId agent = known(request.pathParam("id"));
        if (decision.agent() != null && !Objects.equals(known(decision.agent()), agent)) {
            throw PrecedentException.badInput("The path and the body name different agents. Leave out \"agent\".");
        }
        return add(request, decision, agent);
    }

    private DecisionShape add(Context request, NewDecision given, @Nullable AgentId agent) {
        Decisions decisions = session.decisions();
        List<String> cites = requireNonNullElse(given.cites(), List.of());
        Decision decision = decisions.record(new Decisions.NewDecision(
                Statement.checked(given.question(), given.chosen(), given.reasoning()),
                Source.PERSON,
                agent,
                requireNonNullElse(given.golden(), false),
                given.supersedes() == null ? null : decisions.resolve(given.supersedes()),
                cites.stream().distinct().map(decisions::resolve).toList(),
                Scope.checked(Requests.orNone(given.files())),
                Samples.NONE));
        request.header("Location", ALL + "/" + decision.decisionId());
        return DecisionShape.of(decision);
    }

    private DecisionShape edit(Context request, Edit edit) {
        return DecisionShape.of(session.decisions()
                .edit(id(request), new Decisions.Edit(edit.question(), edit.chosen(), edit.reasoning(), null)));
    }

    private DecisionId id(Context request) {
        return session.decisions().resolve(request.pathParam("id"));
    }

    private @Nullable AgentId known(@Nullable String agent) {
        return agent == null
                ? null
                : session.settings().roster().require(new AgentId(agent)).id();
    }
}
