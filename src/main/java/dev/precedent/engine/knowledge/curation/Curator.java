package dev.precedent.engine.knowledge.curation;

import static java.util.Objects.requireNonNullElse;

import dev.precedent.engine.api.Decisions;
import dev.precedent.engine.knowledge.AgentRouting;
import dev.precedent.engine.knowledge.Amendment;
import dev.precedent.engine.knowledge.KnowledgeBase;
import dev.precedent.engine.knowledge.References;
import dev.precedent.engine.knowledge.guarding.GuardKeeper;
import dev.precedent.engine.knowledge.guarding.GuardSearch;
import dev.precedent.engine.port.LocalChanges;
import dev.precedent.engine.port.RunStore;
import dev.precedent.learning.guard.Guards;
import dev.precedent.model.AgentId;
import dev.precedent.model.DecisionId;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.ProjectId;
import dev.precedent.model.RunId;
import dev.precedent.model.Words;
import dev.precedent.model.diff.ChangedFile;
import dev.precedent.model.diff.Diff;
import dev.precedent.model.knowledge.Curation;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.DecisionStatus;
import dev.precedent.model.knowledge.Embedding;
import dev.precedent.model.knowledge.Guard;
import dev.precedent.model.knowledge.GuardReach;
import dev.precedent.model.knowledge.GuardViolation;
import dev.precedent.model.knowledge.Incident;
import dev.precedent.model.knowledge.Note;
import dev.precedent.model.knowledge.Outcome;
import dev.precedent.model.knowledge.Placement;
import dev.precedent.model.knowledge.Samples;
import dev.precedent.model.knowledge.Scope;
import dev.precedent.model.knowledge.Statement;
import dev.precedent.model.run.Trace;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/// Records decisions and carries out what a person decides about them.
public final class Curator implements Decisions {
    private final KnowledgeBase knowledge;
    private final AgentRouting routing;
    private final Recorder recorder;
    private final Provenances provenances;
    private final RunStore runs;
    private final GuardKeeper guards;

    public Curator(KnowledgeBase knowledge, AgentRouting routing, RunStore runs, GuardKeeper guards) {
        this.runs = runs;
        this.guards = guards;
        this.knowledge = knowledge;
        this.routing = routing;
        this.recorder = new Recorder(knowledge, routing);
        this.provenances = new Provenances(knowledge, runs);
    }

    @Override
    public Decision record(NewDecision decision) {
        Decision recorded = recorder.record(decision);
        return decision.samples().equals(Samples.NONE)
                ? recorded
                : guards.draw(
                        recorded.decisionId(),
                        decision.golden() && decision.source().isHuman());
    }

    @Override
    public Decision get(DecisionId id) {
        return knowledge.require(id);
    }

    @Override
    public DecisionId resolve(String reference) {
        return References.resolve(
                reference,
                "decision",
                "precedent decisions list",
                knowledge.stores().decisions()::startingWith,
                DecisionId::value);
    }

    @Override
    public List<Decision> list(Filter filter, int offset, int limit) {
        if (offset < 0 || limit < 0) {
            throw PrecedentException.badInput("The offset and the limit cannot be negative.");
        }
        AgentId agent = filter.agent() == null
                ? null
                : routing.roster().require(filter.agent()).id();
        return knowledge.stores().decisions().list(new Filter(agent, filter.status(), filter.golden()), offset, limit);
    }

    @Override
    public Decision edit(DecisionId id, Edit edit) {
        Statement likely = StatementMerge.apply(edit, get(id).statement());
        Embedding embedding = knowledge.embed(likely);
        return amend(id, amendment -> {
            amendment.expect(likely, embedding);
            amendment.change(id, "edited", decision -> decision.with(StatementMerge.apply(edit, decision.statement())));
        });
    }

    @Override
    public Decision delete(DecisionId id) {
        return amend(id, amendment -> Curations.delete(amendment, id));
    }

    @Override
    public Decision restore(DecisionId id) {
        return amend(id, amendment -> amendment.curate(id, "restored", Curation::restored));
    }

    @Override
    public Decision promote(DecisionId id) {
        return amend(id, amendment -> Curations.promote(amendment, id));
    }

    @Override
    public Decision demote(DecisionId id) {
        return amend(id, amendment -> Curations.demote(amendment, id));
    }

    @Override
    public Decision supersede(DecisionId old, DecisionId successor) {
        return amend(old, amendment -> Curations.supersede(amendment, old, successor));
    }

    @Override
    public Decision merge(DecisionId duplicate, DecisionId kept) {
        return amend(kept, amendment -> Curations.merge(amendment, duplicate, kept));
    }

    @Override
    public Decision reroute(DecisionId id, AgentId agent) {
        AgentId known = routing.roster().require(agent).id();
        return amend(id, amendment -> Curations.reroute(amendment, id, known));
    }

    /// One that belongs to no project becomes this one's when it is narrowed.
    @Override
    public Decision widen(DecisionId id, boolean allProjects) {
        String action = allProjects ? "widened to all projects" : "narrowed to its own project";
        return amend(
                id,
                amendment -> amendment.change(id, action, decision -> {
                    Placement place = decision.placement();
                    ProjectId home =
                            allProjects ? place.project() : requireNonNullElse(place.project(), knowledge.project());
                    return decision.with(new Placement(home, allProjects, place.routedToAgent(), place.routedBy()));
                }));
    }

    @Override
    public Decision scope(DecisionId id, Scope scope) {
        return guards.recount(amend(id, amendment -> Curations.scope(amendment, id, scope)));
    }

    @Override
    public Decision guard(DecisionId id, @Nullable Guard guard) {
        Guard counted = guard == null ? null : guards.reach(id, guard).guard();
        return amend(id, amendment -> Curations.guard(amendment, id, counted));
    }

    @Override
    public List<GuardViolation> tryGuard(Guard guard, String diff) {
        return Guards.violations(
                guard, ChangedFile.shownBy(Diff.parse(diff)), guards.tools().parsers());
    }

    @Override
    public GuardReach reachOf(DecisionId id, Guard guard) {
        return guards.reach(id, guard);
    }

    @Override
    public List<GuardReach> proposeGuards(DecisionId id) {
        return guards.proposals(id);
    }

    @Override
    public Optional<GuardReach> guardFor(NewDecision rule, List<String> files) {
        Decision draft = knowledge.draft(
                DecisionId.random(),
                rule.statement(),
                rule.source(),
                routing.named(AgentId.ARCHITECTURE),
                Curation.declared(DecisionStatus.ACTIVE).withScope(rule.scope()).withSamples(rule.samples()),
                new KnowledgeBase.Grounds(files, List.of(), List.of()));
        return rule.samples().bad().isEmpty() ? Optional.empty() : new GuardSearch(guards.tools(), draft).byCode();
    }

    @Override
    public List<Incident> incidents(List<Decision> rules) {
        var byId = new HashMap<DecisionId, Decision>();
        rules.forEach(rule -> byId.put(rule.decisionId(), rule));
        return Incident.among(knowledge.stores().evidence().catchesAndCorrections(byId.keySet()), byId);
    }

    @Override
    public Decision allow(DecisionId id, Note.Line at, @Nullable RunId run) {
        LocalChanges files = guards.tools().files();
        String path = run == null ? files.fromRoot(at.path()) : at.path();
        Optional<String> text = run == null
                ? files.text(path)
                : ChangedFile.shownBy(
                                Diff.parse(new Trace(runs.events(run)).diff()).only(path::equals))
                        .stream()
                        .findAny()
                        .flatMap(ChangedFile::readable);
        if (text.isEmpty() && at.number() > 0) {
            throw PrecedentException.badInput("There is no text file \"%s\"%s."
                    .formatted(Words.shorten(path, 120), run == null ? "" : " in the run's change"));
        }
        return guards.allow(id, path, text.orElse(""), at.number());
    }

    @Override
    public Provenance provenance(DecisionId id) {
        return provenances.of(id);
    }

    @Override
    public Decision revert(Decision before, Decision after) {
        return amend(before.decisionId(), amendment -> Curations.revert(amendment, before, after));
    }

    @Override
    public List<Outcome> verdictsOnUses(List<DecisionId> decisions) {
        return knowledge.verdictsOnUses(decisions);
    }

    private Decision amend(DecisionId result, Consumer<Amendment> work) {
        return knowledge.amendOne(amendment -> {
            amendment.require(result);
            work.accept(amendment);
            return result;
        });
    }
}
