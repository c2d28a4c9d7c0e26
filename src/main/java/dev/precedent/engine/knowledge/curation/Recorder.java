package dev.precedent.engine.knowledge.curation;

import dev.precedent.engine.api.Decisions;
import dev.precedent.engine.knowledge.AgentRouting;
import dev.precedent.engine.knowledge.Amendment;
import dev.precedent.engine.knowledge.KnowledgeBase;
import dev.precedent.model.AgentId;
import dev.precedent.model.DecisionId;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.knowledge.Curation;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.DecisionStatus;
import dev.precedent.model.knowledge.Embedded;
import dev.precedent.model.knowledge.Embedding;
import dev.precedent.model.knowledge.Placement;
import dev.precedent.model.knowledge.Statement;
import dev.precedent.model.knowledge.Subject;
import dev.precedent.model.knowledge.Use;
import java.util.List;
import java.util.Optional;

/// Records what a person or an MCP client has decided.
final class Recorder {
    private final KnowledgeBase knowledge;
    private final AgentRouting routing;

    Recorder(KnowledgeBase knowledge, AgentRouting routing) {
        this.knowledge = knowledge;
        this.routing = routing;
    }

    Decision record(Decisions.NewDecision request) {
        boolean human = request.source().isHuman();
        if (!human && request.supersedes() != null) {
            throw PrecedentException.badInput("Only a person can supersede a decision. Record it without that.");
        }
        Embedded draft = draft(request);
        return knowledge.amendOne(amendment -> {
            request.cites().forEach(amendment::require);
            DecisionId id = amendment
                    .identicalTo(draft.decision().statement())
                    .map(same -> human ? restate(amendment, same, draft.decision()) : same.decisionId())
                    .orElseGet(() -> add(amendment, draft));
            if (request.golden() && human) {
                Curations.promote(amendment, id);
            } else if (request.golden()) {
                amendment.curate(id, "nominated as golden", curation -> curation.withNominated(!curation.golden()));
            }
            if (request.supersedes() != null) {
                Curations.supersede(amendment, request.supersedes(), id);
                if (!request.scope().isEmpty()) {
                    Curations.scope(amendment, id, request.scope());
                }
            }
            return id;
        });
    }

    private Embedded draft(Decisions.NewDecision request) {
        Statement given = request.statement();
        Statement statement = Statement.checked(given.question(), given.chosen(), given.reasoning());
        Optional<AgentId> named = Optional.ofNullable(request.agent())
                .map(agent -> routing.roster().require(agent).id());
        Embedding embedding = knowledge.embed(statement);
        return new Embedded(
                knowledge.draft(
                        DecisionId.random(),
                        statement,
                        request.source(),
                        named.map(routing::named)
                                .orElseGet(() -> routing.routed(
                                        statement, embedding, request.scope().specimens())),
                        Curation.declared(request.source().isHuman() ? DecisionStatus.ACTIVE : DecisionStatus.PROPOSED)
                                .withScope(request.scope())
                                .withSamples(request.samples()),
                        new KnowledgeBase.Grounds(
                                List.of(), request.cites().stream().distinct().toList(), List.of())),
                embedding);
    }

    /// A verdict on the new decision will reach the precedents that it cites.
    private static DecisionId add(Amendment amendment, Embedded draft) {
        Decision added = amendment.add(draft);
        Subject occasion = Subject.of(added.decisionId());
        amendment.use(added.origin().cites().stream()
                .map(precedent -> Use.cited(precedent, occasion, added.agent(), null, amendment.now()))
                .toList());
        return added.decisionId();
    }

    /// A person who says a thing again wants it in force, whatever became of it, and with what they now add.
    private static DecisionId restate(Amendment amendment, Decision same, Decision again) {
        DecisionId id = survivor(amendment, same).decisionId();
        amendment.curate(id, "recorded again", Curation::affirmed);
        amendment.change(id, "given more files or examples", known -> known.alsoFor(again));
        if (id.equals(same.decisionId())) {
            amendment.change(
                    id, "edited", decision -> decision.with(same.statement().restatedAs(again.statement())));
        }
        if (again.placement().routedBy() == Placement.RoutedBy.MAKER
                && !again.agent().equals(amendment.require(id).agent())) {
            Curations.reroute(amendment, id, again.agent());
        }
        return id;
    }

    /// The current decision that this one was merged into, or else itself.
    private static Decision survivor(Amendment amendment, Decision decision) {
        List<DecisionId> absorbers = amendment.stores().evidence().usesUnder(Subject.of(decision.decisionId())).stream()
                .filter(use -> use.role() == Use.Role.ABSORBED)
                .map(Use::decisionId)
                .toList();
        return amendment.find(absorbers).stream()
                .filter(Decision::isCurrent)
                .findAny()
                .orElse(decision);
    }
}
