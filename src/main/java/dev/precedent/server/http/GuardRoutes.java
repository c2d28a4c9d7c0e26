package dev.precedent.server.http;

import static io.javalin.http.HandlerType.DELETE;
import static io.javalin.http.HandlerType.GET;
import static io.javalin.http.HandlerType.POST;
import static io.javalin.http.HandlerType.PUT;
import static java.util.Objects.requireNonNullElse;

import dev.precedent.engine.api.Checker;
import dev.precedent.engine.api.Decisions;
import dev.precedent.engine.api.Session;
import dev.precedent.engine.shape.CheckShape;
import dev.precedent.engine.shape.DecisionShape;
import dev.precedent.engine.shape.ProposalShape;
import dev.precedent.model.DecisionId;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.diff.LineSelection;
import dev.precedent.model.knowledge.Guard;
import dev.precedent.model.knowledge.GuardForm;
import dev.precedent.model.knowledge.Note;
import dev.precedent.model.knowledge.SharedRule;
import dev.precedent.server.AtLeast;
import dev.precedent.server.FieldDescription;
import dev.precedent.server.Requests;
import io.javalin.http.Context;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// Guards, and the check of the developer's files against them.
record GuardRoutes(Session session) {
    private static final String GUARD = "/api/decisions/{id}/guard";

    record Form(
            @FieldDescription("The glob of the files that it covers. Default: all.") @Nullable
            String files,

            @FieldDescription("Code with holes, or an RE2 expression, that no new code may match.") @Nullable
            String forbid,

            @FieldDescription("Likewise, that each changed file must match.") @Nullable
            String require,

            @Nullable Boolean neverEdit,
            Guard.@Nullable Reads in,

            @FieldDescription("Require it only where this matches.") @Nullable
            String when,

            Guard.@Nullable Within within,
            @Nullable List<String> unless,

            @FieldDescription("What to put in place of a match.") @Nullable
            String fix) {}

    record Fine(
            String path,

            @FieldDescription("0 for a file that is flagged as a whole.") @AtLeast(0)
            Integer line,

            @FieldDescription("The run in whose change it is. Default: the developer's files.") @Nullable
            String run) {}

    record Check(
            @FieldDescription("Default: working-tree.") LineSelection.@Nullable Kind lines,

            @FieldDescription("The branch or commit to compare with.") @Nullable
            String base,

            @FieldDescription("Only these files and folders, from the root.") @Nullable
            List<String> paths,

            @FieldDescription("Make the guards' rewrites first.") @Nullable
            Boolean fix) {}

    record Exported(int exported, String path) {}

    Stream<Route<?>> all() {
        Route.Answer decision = Route.Answer.one(DecisionShape.class);
        Decisions decisions = session.decisions();
        return Stream.of(
                new Route<>(PUT, GUARD, "Set a rule's guard", Form.class, decision, this::set),
                Route.plain(
                        DELETE,
                        GUARD,
                        "Take a rule's guard off",
                        decision,
                        request -> DecisionShape.of(decisions.guard(id(request), null))),
                Route.plain(
                        GET,
                        GUARD + "/proposals",
                        "List the guards that fit a rule's examples",
                        Route.Answer.many(ProposalShape.class),
                        request -> ProposalShape.listOf(decisions.proposeGuards(id(request)))),
                new Route<>(
                        POST, GUARD + "/fine", "Say that a flagged line is fine", Fine.class, decision, this::allow),
                new Route<>(
                        POST,
                        "/api/check",
                        "Try the guards on the lines that changed",
                        Check.class,
                        Route.Answer.one(CheckShape.class),
                        (_, check) -> check(check)),
                Route.plain(
                        POST,
                        "/api/rules/export",
                        "Write the golden rules to " + SharedRule.FILE,
                        Route.Answer.one(Exported.class),
                        _ -> export()));
    }

    private DecisionShape set(Context request, Form form) {
        Guard guard = new GuardForm(
                        form.files(),
                        form.forbid(),
                        form.require(),
                        requireNonNullElse(form.neverEdit(), false),
                        form.in(),
                        form.when(),
                        form.within(),
                        Requests.orNone(form.unless()),
                        form.fix())
                .guard();
        return DecisionShape.of(session.decisions().guard(id(request), guard));
    }

    private DecisionShape allow(Context request, Fine fine) {
        return DecisionShape.of(session.decisions()
                .allow(
                        id(request),
                        new Note.Line(fine.path(), fine.line()),
                        fine.run() == null ? null : session.runs().resolve(fine.run())));
    }

    private CheckShape check(Check check) {
        LineSelection.Kind kind = requireNonNullElse(
                check.lines(), check.base() == null ? LineSelection.Kind.WORKING_TREE : LineSelection.Kind.BRANCH);
        if ((kind == LineSelection.Kind.BRANCH) == (check.base() == null)) {
            throw PrecedentException.badInput("\"base\" goes with the lines of a branch, and with no others.");
        }
        return CheckShape.of(session.checker()
                .check(
                        new LineSelection(kind, requireNonNullElse(check.base(), ""), Requests.orNone(check.paths())),
                        Checker.Mode.fixing(requireNonNullElse(check.fix(), false))));
    }

    private Exported export() {
        Path file = session.project().root().resolve(SharedRule.FILE);
        return new Exported(session.transfers().exportRules(file), file.toString());
    }

    private DecisionId id(Context request) {
        return session.decisions().resolve(request.pathParam("id"));
    }
}
