package dev.precedent.cli;

import static java.util.Objects.requireNonNullElse;

import dev.precedent.cli.page.DecisionPages;
import dev.precedent.cli.page.GuardPages;
import dev.precedent.cli.page.RulePages;
import dev.precedent.cli.terminal.Hint;
import dev.precedent.engine.api.Decisions;
import dev.precedent.engine.shape.DecisionShape;
import dev.precedent.engine.shape.ProposalShape;
import dev.precedent.engine.shape.ProvenanceShape;
import dev.precedent.model.AgentId;
import dev.precedent.model.DecisionId;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.DecisionStatus;
import dev.precedent.model.knowledge.Guard;
import dev.precedent.model.knowledge.GuardReach;
import dev.precedent.model.knowledge.Note;
import dev.precedent.model.knowledge.Scope;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "decisions",
        description = {
            "List, inspect and curate decisions.",
            "With no command, lists them all. Every change is kept in the decision's history."
        },
        footer = {"  precedent decisions", "  precedent decisions show 7c1e", "  precedent decisions promote 7c1e"})
record DecisionsCommand(Invocation invocation) implements Callable<Answer> {
    private static final String ID = "A decision's id, or a unique prefix of one.";

    @Override
    public Answer call() {
        return list(null, null, false, null);
    }

    @Command(
            name = "list",
            description = "List the decisions, newest first, whatever their status.",
            footer = {
                "  precedent decisions list --golden",
                "  precedent decisions list --agent api-agent --status active"
            })
    Answer list(
            @Option(names = "--agent", paramLabel = "A", description = "Only this agent's.") @Nullable AgentId agent,
            @Option(
                            names = "--status",
                            paramLabel = "S",
                            description = "Only proposed, active, superseded or retired ones.")
                    @Nullable
                    DecisionStatus status,
            @Option(names = "--golden", description = "Only golden ones.") boolean golden,
            @Option(
                            names = "--limit",
                            paramLabel = "N",
                            converter = Converters.Positive.class,
                            description = "Only the newest N.")
                    @Nullable
                    Integer limit) {
        var filter = new Decisions.Filter(invocation.known(agent), status, golden ? Boolean.TRUE : null);
        List<Decision> found = decisions().list(filter, 0, requireNonNullElse(limit, Integer.MAX_VALUE));
        return Answer.of(DecisionShape.listOf(found), page -> DecisionPages.list(page, found));
    }

    @Command(
            name = "show",
            description = "Show a decision, what lies behind it, the runs that used it, and its history.",
            footer = "  precedent decisions show 7c1e")
    Answer show(@Parameters(paramLabel = "ID", description = ID) String id) {
        Decisions.Provenance provenance = decisions().provenance(resolve(id));
        return Answer.of(ProvenanceShape.of(provenance), page -> DecisionPages.provenance(page, provenance));
    }

    @Command(
            name = "edit",
            description = "Change a decision's words. Its evidence stays.",
            footer = "  precedent decisions edit 7c1e --chosen \"As whole cents, in a long\"")
    Answer edit(
            @Parameters(paramLabel = "ID", description = ID) String id,
            @Option(names = "--question", paramLabel = "Q", description = "The new question.") @Nullable
                    String question,
            @Option(names = "--chosen", paramLabel = "C", description = "The new choice.") @Nullable String chosen,
            @Option(names = "--reasoning", paramLabel = "R", description = "The new reasoning.") @Nullable
                    String reasoning) {
        if (question == null && chosen == null && reasoning == null) {
            throw PrecedentException.badInput("Say what to change, with --question, --chosen or --reasoning.");
        }
        Decision edited = decisions().edit(resolve(id), new Decisions.Edit(question, chosen, reasoning, null));
        return chosen == null || edited.evidence().avoidBecause() == null
                ? show(edited)
                : show(
                        edited,
                        new Hint(
                                "outcome %s worked"
                                        .formatted(edited.decisionId().abbreviated()),
                                "the new words are still offered as \"avoid\"; vouch for them"));
    }

    @Command(
            name = "delete",
            description = "Retire a decision. It can be restored.",
            footer = "  precedent decisions delete 7c1e")
    Answer delete(@Parameters(paramLabel = "ID", description = ID) String id) {
        Decision deleted = decisions().delete(resolve(id));
        return show(
                deleted, new Hint("decisions restore " + deleted.decisionId().abbreviated(), "undo this"));
    }

    @Command(
            name = "restore",
            description = "Bring back a decision that was deleted, superseded or merged.",
            footer = "  precedent decisions restore 7c1e")
    Answer restore(@Parameters(paramLabel = "ID", description = ID) String id) {
        return show(decisions().restore(resolve(id)));
    }

    @Command(
            name = "promote",
            description = "Make a decision golden: it ranks first, and its guard binds.",
            footer = "  precedent decisions promote 7c1e")
    Answer promote(@Parameters(paramLabel = "ID", description = ID) String id) {
        Decision golden = decisions().promote(resolve(id));
        String name = golden.decisionId().abbreviated();
        return show(
                golden,
                golden.curation().guard() == null
                        ? new Hint(
                                "decisions guard %s --files GLOB --forbid PATTERN".formatted(name), "have it enforced")
                        : new Hint("export --format rules", "share it through the repository"));
    }

    @Command(
            name = "demote",
            description = "Make a golden decision an ordinary one.",
            footer = "  precedent decisions demote 7c1e")
    Answer demote(@Parameters(paramLabel = "ID", description = ID) String id) {
        return show(decisions().demote(resolve(id)));
    }

    @Command(
            name = "supersede",
            description = "Replace a decision with another. Only the successor is offered from then on.",
            footer = "  precedent decisions supersede 7c1e b204")
    Answer supersede(
            @Parameters(paramLabel = "OLD", description = "The decision to replace.") String old,
            @Parameters(paramLabel = "NEW", description = "Its successor.") String successor) {
        return show(decisions().supersede(resolve(old), resolve(successor)));
    }

    @Command(
            name = "merge",
            description = "Fold a duplicate and its evidence into the decision to keep.",
            footer = "  precedent decisions merge b204 7c1e")
    Answer merge(
            @Parameters(paramLabel = "DUPLICATE", description = "The decision to fold in.") String duplicate,
            @Parameters(paramLabel = "KEPT", description = "The decision to keep.") String kept) {
        return show(decisions().merge(resolve(duplicate), resolve(kept)));
    }

    @Command(
            name = "reroute",
            description = "Give a decision to another agent. The router learns from that.",
            footer = "  precedent decisions reroute 7c1e api-agent")
    Answer reroute(
            @Parameters(paramLabel = "ID", description = ID) String id,
            @Parameters(paramLabel = "AGENT", description = "As `precedent agents` names it.") AgentId agent) {
        return show(decisions().reroute(resolve(id), agent));
    }

    @Command(
            name = "scope",
            description = "Set the files that a decision holds for. With no glob, recall alone decides.",
            footer = {
                "  precedent decisions scope 7c1e \"src/**/*.ts\" \"!*.spec.ts\"",
                "  precedent decisions scope 7c1e"
            })
    Answer scope(
            @Parameters(index = "0", paramLabel = "ID", description = ID) String id,
            @Parameters(index = "1..*", paramLabel = "GLOB", description = "As in a .gitignore. Quote each.") @Nullable
                    List<String> globs) {
        Scope scope = Scope.checked(requireNonNullElse(globs, List.of()));
        Decision scoped = decisions().scope(resolve(id), scope);
        return Answer.of(
                DecisionShape.of(scoped),
                page -> RulePages.reach(
                        DecisionPages.one(page, scoped).gap(),
                        scoped,
                        invocation.session().rules()));
    }

    @Command(
            name = "widen",
            description = "Show a decision in all your projects.",
            footer = "  precedent decisions widen 7c1e")
    Answer widen(@Parameters(paramLabel = "ID", description = ID) String id) {
        return show(decisions().widen(resolve(id), true));
    }

    @Command(
            name = "narrow",
            description = "Show a decision in its own project alone again.",
            footer = "  precedent decisions narrow 7c1e")
    Answer narrow(@Parameters(paramLabel = "ID", description = ID) String id) {
        return show(decisions().widen(resolve(id), false));
    }

    @Command(
            name = "guard",
            description = "Set or remove a rule's guard. It is on trial until the rule is golden.",
            footer = {
                "  precedent decisions guard 7c1e --forbid 'console.log($$$)' --fix 'log.info($$$)'",
                "  precedent decisions guard 7c1e --files \"**/*.scss\" --forbid \"#[0-9a-f]{3,6}\"",
                "  precedent decisions guard 7c1e --when '$L.lock()' --require '$L.unlock()'",
                "  precedent decisions guard 7c1e --files \"db/migrations/**\" --never-edit",
                "  precedent decisions guard 7c1e --remove"
            })
    Answer guard(@Parameters(paramLabel = "ID", description = ID) String id, @Mixin GuardOptions options) {
        Guard guard = options.guard();
        if (options.propose) {
            List<GuardReach> proposals = decisions().proposeGuards(resolve(id));
            return Answer.of(
                    ProposalShape.listOf(proposals), page -> GuardPages.proposals(page, resolve(id), proposals));
        }
        return withGuard(decisions().guard(resolve(id), guard));
    }

    @Command(
            name = "fine",
            description =
                    "Say that a line which a guard flags is fine. It becomes a good example, and the guard is narrowed.",
            footer = {
                "  precedent decisions fine 7c1e src/card.scss:12",
                "  precedent decisions fine 7c1e src/card.scss:12 --run last"
            })
    Answer fine(
            @Parameters(paramLabel = "ID", description = ID) String id,
            @Parameters(paramLabel = "PATH[:LINE]", description = "The line, or a file that is flagged as a whole.")
                    String place,
            @Option(
                            names = "--run",
                            paramLabel = "RUN",
                            description = "The line is in this run's change, and not in your files.")
                    @Nullable
                    String run) {
        Note.Line at = place.matches(".*:\\d+:?") ? Note.Line.parse(place) : new Note.Line(place, 0);
        return withGuard(
                run == null
                        ? decisions()
                                .allow(resolve(id), new Note.Line(invocation.inProject(at.path()), at.number()), null)
                        : decisions()
                                .allow(
                                        resolve(id),
                                        at,
                                        invocation.session().runs().resolve(run)));
    }

    private Answer withGuard(Decision rule) {
        return Answer.of(DecisionShape.of(rule), page -> {
            DecisionPages.one(page, rule);
            page.next(rule.curation().guard() == null ? List.of() : GuardPages.standing(page, rule, decisions()));
        });
    }

    private Decisions decisions() {
        return invocation.session().decisions();
    }

    private DecisionId resolve(String id) {
        return decisions().resolve(id);
    }

    private static Answer show(Decision decision, Hint... hints) {
        return Answer.of(
                DecisionShape.of(decision),
                page -> DecisionPages.one(page, decision).next(hints));
    }
}
