package dev.precedent.engine.knowledge.outcome;

import dev.precedent.engine.knowledge.AgentRouting;
import dev.precedent.engine.knowledge.Amendment;
import dev.precedent.engine.knowledge.KnowledgeBase;
import dev.precedent.engine.port.Checkout;
import dev.precedent.engine.port.KnowledgeStore;
import dev.precedent.model.DecisionId;
import dev.precedent.model.Id;
import dev.precedent.model.knowledge.Curation;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.DecisionStatus;
import dev.precedent.model.knowledge.Embedded;
import dev.precedent.model.knowledge.Embedding;
import dev.precedent.model.knowledge.Judge;
import dev.precedent.model.knowledge.Note;
import dev.precedent.model.knowledge.Outcome;
import dev.precedent.model.knowledge.Result;
import dev.precedent.model.knowledge.Samples;
import dev.precedent.model.knowledge.Scope;
import dev.precedent.model.knowledge.Source;
import dev.precedent.model.knowledge.StartingScope;
import dev.precedent.model.knowledge.Statement;
import dev.precedent.model.knowledge.Subject;
import dev.precedent.model.knowledge.Use;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/// Keeps one subject's corrections, the decisions that the notes on its Failed verdict become, in step with its
/// verdicts. One that is withdrawn is retired, so that it can be found and restored.
final class Corrections {
    private final KnowledgeBase knowledge;
    private final AgentRouting routing;
    private final Checkout checkout;
    private final Subject subject;
    private final Occasion occasion;
    private final Map<String, Prepared> prepared = new HashMap<>();

    Corrections(KnowledgeBase knowledge, AgentRouting routing, Checkout checkout, Subject subject, Occasion occasion) {
        this.knowledge = knowledge;
        this.routing = routing;
        this.checkout = checkout;
        this.subject = subject;
        this.occasion = occasion;
    }

    /// What is corrected.
    ///
    /// @param question the task, or the decision's question; empty if it has none
    /// @param scope that of the decision, if it has one
    /// @param bad the line that the note is about
    record Occasion(String question, List<String> files, Scope scope, List<String> bad) {}

    private record Prepared(
            Statement statement, Embedding embedding, AgentRouting.Assignment assignment, Scope scope) {}

    /// Those that are in force, oldest first.
    static List<Decision> of(KnowledgeStore.Stores stores, Subject subject) {
        return linked(stores, subject).stream()
                .filter(Decision::isCurrent)
                .sorted(Decision.OLDEST_FIRST)
                .toList();
    }

    static List<Decision> linked(KnowledgeStore.Stores stores, Subject subject) {
        return stores.decisions()
                .find(links(stores, subject).stream().map(Use::decisionId).toList());
    }

    /// Embeds and routes a note ahead of the transaction that will need it.
    void prepare(String note) {
        var _ = prepared(note);
    }

    /// The verdict whose notes are the corrections. A person's verdict replaces an MCP client's, notes and all.
    static Optional<Outcome> failing(List<Outcome> verdicts) {
        return Outcome.strongest(verdicts.stream()).filter(verdict -> verdict.result() == Result.FAILURE);
    }

    /// When another judge's verdict comes to count, or none does, the corrections change with it.
    void follow(Amendment amendment, Optional<Outcome> before, Optional<Outcome> after, Judge speaking) {
        if (!before.map(Outcome::judge).equals(after.map(Outcome::judge))) {
            links(amendment.stores(), subject).forEach(link -> withdraw(amendment, link));
            after.filter(verdict -> verdict.note() != null && verdict.judge() != speaking)
                    .ifPresent(verdict -> add(amendment, verdict.judge(), Note.of(verdict.note())));
        }
    }

    void withdraw(Amendment amendment, String note) {
        links(amendment.stores(), subject).stream()
                .filter(link -> amendment.find(List.of(link.decisionId())).stream()
                        .anyMatch(correction -> correction.statement().chosen().equalsIgnoreCase(note)))
                .forEach(link -> withdraw(amendment, link));
    }

    /// Makes these the corrections again, and no others. What has superseded or absorbed one of them stands.
    void putBack(Amendment amendment, List<Decision> earlier) {
        var missing = new ArrayList<>(earlier);
        for (Use link : links(amendment.stores(), subject)) {
            if (!missing.removeIf(correction -> correction.decisionId().equals(link.decisionId()))) {
                withdraw(amendment, link);
            }
        }
        for (Decision correction : missing) {
            DecisionId id = correction.decisionId();
            amendment.curate(
                    id,
                    "restored with its verdict",
                    now -> now.withDeleted(correction.curation().deleted()));
            amendment.use(List.of(Use.of(id, subject, correction.agent(), Use.Role.CORRECTS, amendment.now())));
        }
    }

    private void withdraw(Amendment amendment, Use link) {
        amendment.unuse(List.of(link));
        DecisionId id = link.decisionId();
        boolean standsByItself =
                amendment.find(List.of(id)).stream().noneMatch(decision -> isNote(decision) && !decision.golden());
        boolean correctsAnother = amendment.stores().evidence().usesOf(List.of(id)).stream()
                .anyMatch(use -> use.role() == Use.Role.CORRECTS);
        if (!standsByItself && !correctsAnother) {
            amendment.curate(id, "retired with the verdict that it came from", curation -> curation.withDeleted(true));
        }
    }

    void add(Amendment amendment, Judge judge, Note given) {
        Prepared note = prepared(given.text());
        boolean byPerson = judge == Judge.PERSON;
        // A person's note must not go on under the name of a client whose own was withdrawn.
        Decision correction = amendment
                .identicalTo(note.statement(), same -> !byPerson || same.isCurrent() || !isClientsNote(same))
                .orElseGet(() -> amendment.add(new Embedded(
                        knowledge.draft(
                                freeId(amendment),
                                note.statement(),
                                new Source(byPerson ? Source.Kind.PERSON : Source.Kind.MCP, subject.id()),
                                note.assignment(),
                                Curation.declared(byPerson ? DecisionStatus.ACTIVE : DecisionStatus.PROPOSED)
                                        .withScope(note.scope()),
                                new KnowledgeBase.Grounds(occasion.files(), List.of(), List.of())),
                        note.embedding())));
        DecisionId id = correction.decisionId();
        if (byPerson) {
            amendment.curate(id, "given again as a correction", Curation::affirmed);
            amendment.change(id, "edited", same -> same.with(same.statement().restatedAs(note.statement())));
            boolean linked = links(amendment.stores(), subject).stream()
                    .anyMatch(link -> link.decisionId().equals(id));
            Scope scope = given.scope().or(widened(correction, note.scope(), linked));
            amendment.curate(
                    id,
                    "scope or examples set",
                    curation -> curation.withScope(scope)
                            .withSamples(curation.samples().plus(new Samples(occasion.bad(), List.of()))));
        } else if (isClientsNote(correction)) {
            amendment.curate(id, "given again as a correction", curation -> curation.withDeleted(false));
        }
        amendment.use(List.of(Use.of(id, subject, correction.agent(), Use.Role.CORRECTS, amendment.now())));
    }

    /// A note that is given again for files outside its scope must hold there too.
    private Scope widened(Decision correction, Scope starting, boolean linked) {
        Scope scope = correction.scope();
        boolean holds = (linked && occasion.bad().isEmpty())
                || occasion.files().stream().allMatch(scope.admitting());
        return holds && !scope.isEmpty() ? correction.curation().scope() : scope.plus(starting);
    }

    /// The first id for the subject that no earlier note, since promoted or retired, still holds.
    private DecisionId freeId(Amendment amendment) {
        return ids(subject.id())
                .filter(id -> amendment.find(List.of(id)).isEmpty())
                .findFirst()
                .orElseGet(DecisionId::random);
    }

    /// Whether it began as the note on a verdict, as opposed to being there already and saying the same.
    private static boolean isNote(Decision decision) {
        String ref = decision.origin().source().ref();
        return ref != null && ids(ref).anyMatch(decision.decisionId()::equals);
    }

    private static boolean isClientsNote(Decision decision) {
        return isNote(decision) && !decision.origin().source().isHuman();
    }

    private static Stream<DecisionId> ids(String subject) {
        return IntStream.range(0, 100)
                .mapToObj(n -> new DecisionId(Id.derivedValue("correction", subject, Integer.toString(n))));
    }

    private static List<Use> links(KnowledgeStore.Stores stores, Subject subject) {
        return stores.evidence().usesUnder(subject).stream()
                .filter(use -> use.role() == Use.Role.CORRECTS)
                .toList();
    }

    private Prepared prepared(String note) {
        return prepared.computeIfAbsent(note, _ -> {
            Statement statement = occasion.question().isEmpty()
                    ? Statement.rule(note)
                    : Statement.checked(occasion.question(), note, null);
            Embedding embedding = knowledge.embed(statement);
            return new Prepared(
                    statement,
                    embedding,
                    routing.routed(statement, embedding, occasion.files()),
                    occasion.scope().or(StartingScope.of(occasion.files(), checkout.files())));
        });
    }
}
