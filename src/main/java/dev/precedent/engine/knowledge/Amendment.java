package dev.precedent.engine.knowledge;

import dev.precedent.engine.api.Verdicts;
import dev.precedent.engine.port.KnowledgeStore;
import dev.precedent.learning.evidence.Appearance;
import dev.precedent.learning.evidence.TrackRecord;
import dev.precedent.model.DecisionId;
import dev.precedent.model.ProjectId;
import dev.precedent.model.knowledge.Curation;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Embedded;
import dev.precedent.model.knowledge.Embedding;
import dev.precedent.model.knowledge.Judge;
import dev.precedent.model.knowledge.Outcome;
import dev.precedent.model.knowledge.Result;
import dev.precedent.model.knowledge.ReviewItem;
import dev.precedent.model.knowledge.Revision;
import dev.precedent.model.knowledge.Statement;
import dev.precedent.model.knowledge.Subject;
import dev.precedent.model.knowledge.Use;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// One transaction on the knowledge. The work states facts: a decision, a use, a verdict. Finishing derives the rest
/// from them: evidence, versions, history, review items and patterns.
public final class Amendment {
    private final KnowledgeStore.Stores stores;
    private final ProjectId project;
    private final String author;
    private final Instant now;
    private final Function<Statement, Embedding> embedder;

    private final Map<DecisionId, Decision> stored = new HashMap<>();
    private final Map<DecisionId, Decision> working = new HashMap<>();
    private final Set<DecisionId> touched = new LinkedHashSet<>();
    private final Map<DecisionId, String> actions = new HashMap<>();
    private final Map<Statement, Embedding> embeddings = new HashMap<>();
    private boolean examplesChanged;

    Amendment(
            KnowledgeStore.Stores stores,
            ProjectId project,
            String author,
            Instant now,
            Function<Statement, Embedding> embedder) {
        this.stores = stores;
        this.project = project;
        this.author = author;
        this.now = now;
        this.embedder = embedder;
    }

    public KnowledgeStore.Stores stores() {
        return stores;
    }

    public ProjectId project() {
        return project;
    }

    public Instant now() {
        return now;
    }

    /// Those that exist, as this amendment has left them so far, in the order asked.
    public List<Decision> find(Collection<DecisionId> ids) {
        List<DecisionId> unread =
                ids.stream().filter(id -> !working.containsKey(id)).toList();
        for (Decision decision : stores.decisions().find(unread)) {
            stored.put(decision.decisionId(), decision);
            working.put(decision.decisionId(), decision);
        }
        return ids.stream()
                .distinct()
                .flatMap(id -> Stream.ofNullable(working.get(id)))
                .toList();
    }

    public Decision require(DecisionId id) {
        return find(List.of(id)).stream().findAny().orElseThrow(() -> KnowledgeBase.noSuchDecision(id));
    }

    /// The decision that says the same, preferring one that is current.
    public Optional<Decision> identicalTo(Statement statement) {
        return identicalTo(statement, _ -> true);
    }

    public Optional<Decision> identicalTo(Statement statement, Predicate<Decision> eligible) {
        return find(stores.decisions().identicalTo(statement).stream()
                        .map(Decision::decisionId)
                        .toList())
                .stream()
                .filter(decision -> decision.statement().identity().equals(statement.identity()))
                .filter(eligible)
                .min(Comparator.comparing(decision -> !decision.isCurrent()));
    }

    public Decision add(Embedded draft) {
        Decision decision = draft.decision();
        expect(decision.statement(), draft.embedding());
        working.put(decision.decisionId(), decision);
        touched.add(decision.decisionId());
        return decision;
    }

    /// Hands over a vector that was made beforehand for a statement that a change is likely to bring.
    public void expect(Statement statement, Embedding embedding) {
        embeddings.put(statement, embedding);
    }

    /// Changes a decision, and notes the action in its history if that made a difference.
    ///
    /// @param action empty for what is too slight for the history
    public Decision change(DecisionId id, String action, UnaryOperator<Decision> change) {
        Decision before = require(id);
        Decision after = change.apply(before);
        if (!after.equals(before)) {
            working.put(id, after);
            touched.add(id);
            if (!action.isEmpty()) {
                actions.merge(id, action, (first, next) -> first + ", " + next);
            }
            dropWhatNoLongerHolds(before, after);
        }
        return after;
    }

    public Decision curate(DecisionId id, String action, UnaryOperator<Curation> change) {
        return change(id, action, decision -> decision.with(change.apply(decision.curation())));
    }

    public void use(Collection<Use> uses) {
        stores.evidence().save(uses);
        usesChanged(uses);
    }

    public void unuse(Collection<Use> uses) {
        stores.evidence().remove(uses);
        usesChanged(uses);
    }

    /// An example that is no longer applied changes the snippets as much as one that now is.
    public void setApplied(List<Use> uses, boolean applied) {
        usesChanged(uses);
        use(uses.stream().map(use -> use.asApplied(applied)).toList());
    }

    /// Records the judge's verdict, or takes it back if there is none. Returns whether that made a difference.
    public boolean judge(
            Subject subject, Judge judge, @Nullable Result result, @Nullable String note, List<String> steering) {
        if (verdict(subject, judge)
                .map(same -> same.result() == result
                        && Objects.equals(same.note(), note)
                        && same.steering().equals(steering))
                .orElse(result == null)) {
            return false;
        }
        if (result == null) {
            stores.evidence().removeOutcome(subject, judge);
        } else {
            stores.evidence().saveOutcome(new Outcome(project, subject, judge, result, note, steering, author, now));
        }
        if (subject.kind() == Subject.Kind.DECISION) {
            touched.add(new DecisionId(subject.id()));
        }
        stores.evidence().usesUnder(subject).forEach(use -> touched.add(use.decisionId()));
        return true;
    }

    public Optional<Outcome> verdict(Subject subject, Judge judge) {
        return verdicts(subject).stream()
                .filter(outcome -> outcome.judge() == judge)
                .findAny();
    }

    public List<Outcome> verdicts(Subject subject) {
        return stores.evidence().outcomesOn(List.of(subject));
    }

    /// Queues the items that were never asked before, and that still apply.
    public void ask(List<ReviewItem> items) {
        find(items.stream().flatMap(item -> item.decisions().stream()).toList());
        Questions.ask(
                stores.reviews(),
                items.stream()
                        .filter(item ->
                                item.decisions().stream().allMatch(id -> Questions.applies(item, working.get(id))))
                        .toList());
    }

    /// Has all that follows from these decisions derived again.
    public void reconsider(Collection<DecisionId> ids) {
        touched.addAll(ids);
    }

    Amended finish() {
        List<Decision> affected = withSuccessors();
        TrackRecord trackRecord = TrackRecords.read(
                stores.evidence(), affected.stream().map(Decision::decisionId).toList());
        var considered = new ArrayList<Verdicts.Move>();
        for (Decision decision : affected) {
            Decision before = stored.get(decision.decisionId());
            Decision after = decision.with(trackRecord.evidence(decision));
            considered.add(new Verdicts.Move(before, after.equals(before) ? after : nextVersion(before, after)));
            working.put(decision.decisionId(), considered.getLast().after());
        }
        List<Verdicts.Move> moves = considered.stream()
                .filter(move -> !move.after().equals(move.before()))
                .toList();
        Map<DecisionId, Embedding> vectors = write(moves);
        Questions.keepUp(stores.reviews(), project, now, considered);
        var patterns = new PatternUpkeep(stores, project).keepUp(examplesChanged ? considered : moves, examplesChanged);
        return new Amended(moves, working, vectors, patterns);
    }

    private Map<DecisionId, Embedding> write(List<Verdicts.Move> moves) {
        var decisions = new ArrayList<Decision>();
        var vectors = new HashMap<DecisionId, Embedding>();
        var revisions = new ArrayList<Revision>();
        for (Verdicts.Move move : moves) {
            Decision before = move.before();
            Decision after = move.after();
            DecisionId id = after.decisionId();
            decisions.add(after);
            if (before == null || !before.statement().equals(after.statement())) {
                vectors.put(id, embeddings.computeIfAbsent(after.statement(), embedder));
            }
            String action = actions.get(id);
            if (before != null && action != null) {
                revisions.add(new Revision(
                        id,
                        before.version(),
                        now,
                        author,
                        action,
                        before.statement(),
                        before.placement(),
                        before.curation()));
            }
        }
        stores.decisions().save(decisions, vectors);
        stores.decisions().addHistory(revisions);
        return vectors;
    }

    private Decision nextVersion(@Nullable Decision before, Decision after) {
        long version = before == null ? 1 : before.version() + 1;
        return new Decision(
                after.decisionId(),
                after.statement(),
                after.origin(),
                after.placement(),
                after.curation(),
                after.evidence(),
                version,
                now);
    }

    /// A successor may have absorbed a touched decision, and then its evidence moves too.
    private List<Decision> withSuccessors() {
        while (true) {
            List<Decision> found = find(List.copyOf(touched));
            List<DecisionId> successors = found.stream()
                    .flatMap(decision -> Stream.ofNullable(decision.curation().supersededBy()))
                    .toList();
            if (!touched.addAll(successors)) {
                return found;
            }
        }
    }

    /// A decision that leaves its successor takes its evidence back, and one that now asks for other values has no
    /// use for examples of the old ones.
    private void dropWhatNoLongerHolds(Decision before, Decision after) {
        DecisionId successor = before.curation().supersededBy();
        if (successor != null && !successor.equals(after.curation().supersededBy())) {
            unuse(stores.evidence().usesUnder(Subject.of(before.decisionId())).stream()
                    .filter(use -> use.role() == Use.Role.ABSORBED)
                    .toList());
        }
        if (!before.statement().chosen().equals(after.statement().chosen())) {
            use(stores.evidence().usesOf(List.of(before.decisionId())).stream()
                    .filter(use -> use.example() != null
                            && Appearance.isOutdated(use.example(), before.statement(), after.statement()))
                    .map(use -> use.inDiff(use.shown(), null))
                    .toList());
        }
    }

    private void usesChanged(Collection<Use> uses) {
        uses.forEach(use -> touched.add(use.decisionId()));
        examplesChanged |= uses.stream().anyMatch(Use::applied);
    }
}
