package dev.precedent.engine.knowledge.curation;

import static java.util.Objects.requireNonNullElse;

import dev.precedent.engine.api.Decisions;
import dev.precedent.engine.knowledge.Amendment;
import dev.precedent.engine.knowledge.Books;
import dev.precedent.engine.knowledge.References;
import dev.precedent.engine.knowledge.Staff;
import dev.precedent.engine.port.RunStore;
import dev.precedent.learning.guard.Guards;
import dev.precedent.model.AgentId;
import dev.precedent.model.DecisionId;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.ProjectId;
import dev.precedent.model.diff.Diff;
import dev.precedent.model.knowledge.Curation;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Embedding;
import dev.precedent.model.knowledge.Guard;
import dev.precedent.model.knowledge.GuardViolation;
import dev.precedent.model.knowledge.Outcome;
import dev.precedent.model.knowledge.Placement;
import dev.precedent.model.knowledge.Scope;
import dev.precedent.model.knowledge.Statement;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/// Records decisions and carries out what a person decides about them.
public final class Curator implements Decisions {
    private final Books books;
    private final Staff staff;
    private final Recorder recorder;
    private final Provenances provenances;

    public Curator(Books books, Staff staff, RunStore runs) {
        this.books = books;
        this.staff = staff;
        this.recorder = new Recorder(books, staff);
        this.provenances = new Provenances(books, runs);
    }

    @Override
    public Decision record(NewDecision decision) {
        return recorder.record(decision);
    }

    @Override
    public Decision get(DecisionId id) {
        return books.require(id);
    }

    @Override
    public DecisionId resolve(String reference) {
        return References.resolve(
                reference,
                "decision",
                "precedent decisions list",
                books.shelves().decisions()::startingWith,
                DecisionId::value);
    }

    @Override
    public List<Decision> list(Filter filter, int offset, int limit) {
        if (offset < 0 || limit < 0) {
            throw PrecedentException.badInput("The offset and the limit cannot be negative.");
        }
        AgentId agent = filter.agent() == null
                ? null
                : staff.roster().require(filter.agent()).id();
        return books.shelves().decisions().list(new Filter(agent, filter.status(), filter.golden()), offset, limit);
    }

    @Override
    public Decision edit(DecisionId id, Edit edit) {
        Statement likely = Edits.apply(edit, get(id).statement());
        Embedding embedding = books.embed(likely);
        return amend(id, amendment -> {
            amendment.expect(likely, embedding);
            amendment.change(id, "edited", decision -> decision.with(Edits.apply(edit, decision.statement())));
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
        AgentId known = staff.roster().require(agent).id();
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
                            allProjects ? place.project() : requireNonNullElse(place.project(), books.project());
                    return decision.with(new Placement(home, allProjects, place.routedToAgent(), place.routedBy()));
                }));
    }

    @Override
    public Decision scope(DecisionId id, Scope scope) {
        return amend(id, amendment -> Curations.scope(amendment, id, scope));
    }

    @Override
    public Decision guard(DecisionId id, @Nullable Guard guard) {
        return amend(id, amendment -> Curations.guard(amendment, id, guard));
    }

    @Override
    public List<GuardViolation> tryGuard(Guard guard, String diff) {
        return Guards.violations(guard, Diff.parse(diff));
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
        return books.verdictsOnUses(decisions);
    }

    private Decision amend(DecisionId result, Consumer<Amendment> work) {
        return books.amendOne(amendment -> {
            amendment.require(result);
            work.accept(amendment);
            return result;
        });
    }
}
