package dev.precedent.learning.recall;

import dev.precedent.learning.routing.Experience;
import dev.precedent.model.AgentId;
import dev.precedent.model.DecisionId;
import dev.precedent.model.PatternId;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.DecisionStatus;
import dev.precedent.model.knowledge.Example;
import dev.precedent.model.knowledge.LearnedPattern;
import dev.precedent.model.knowledge.Statement;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// All that a project knows, arranged for search. One thread may write, or many may read.
public final class SearchableKnowledge {
    /// Ends the walk along successors, should another program have made them a circle.
    private static final int MOST_SUCCESSORS = 1_000;

    static final String SEARCHABLE = "searchable";
    static final String MEANT = "meant";

    private final Function<String, List<String>> terms;
    private final SearchIndex<DecisionId, Decision> decisions;
    private final SearchIndex<PatternId, LearnedPattern> patterns;
    private final Experience experience = new Experience();
    private final Map<AgentId, Integer> decisionCounts = new HashMap<>();

    /// The notes of Failed verdicts, by the id of the run or decision that they correct.
    private final Map<String, Set<DecisionId>> corrections = new HashMap<>();

    private final Map<String, Integer> notes = new HashMap<>();
    private final ScopedRules scoped = new ScopedRules();
    private final Map<Pool, Integer> pools = new HashMap<>();
    private final Map<DecisionId, Decision> instructions = new HashMap<>();

    /// How many decisions recall may come across, which leaves out what is unproven or retired.
    private int searchable;

    /// Decisions that people meant, and that vie with each other: one expert's, or everybody's.
    private record Pool(boolean scoped, @Nullable AgentId agent) {}

    /// An empty memory.
    ///
    /// @param terms splits a text into terms
    public SearchableKnowledge(Function<String, List<String>> terms) {
        this.terms = terms;
        this.decisions = new SearchIndex<>(SearchableKnowledge::words, terms);
        this.patterns = new SearchIndex<>(StatementVectors::text, terms);
    }

    public void put(Decision decision, float[] vector) {
        decisions.get(decision.decisionId()).ifPresent(this::forget);
        count(decision, 1);
        scoped.add(decision);
        if (decision.origin().source().isInstruction()) {
            instructions.put(decision.decisionId(), decision);
        }
        decisions.put(decision.decisionId(), decision, vector);
        decisions.label(
                decision.decisionId(),
                mayLeadToOffer(decision) ? List.of(decision.isMeant() ? MEANT : SEARCHABLE) : List.of());
        experience.put(decision, vector);
        String corrected = decision.origin().source().ref();
        if (decision.isStated() && corrected != null) {
            corrections.computeIfAbsent(corrected, _ -> new LinkedHashSet<>()).add(decision.decisionId());
        }
    }

    public void remove(DecisionId id) {
        decisions.get(id).ifPresent(this::forget);
        decisions.remove(id);
        experience.remove(id);
        corrections.values().forEach(ids -> ids.remove(id));
    }

    /// For reading; write through [#put] and [#remove].
    public SearchIndex<DecisionId, Decision> decisions() {
        return decisions;
    }

    public SearchIndex<PatternId, LearnedPattern> patterns() {
        return patterns;
    }

    public Experience experience() {
        return experience;
    }

    public int decisionCount(AgentId agent) {
        return decisionCounts.getOrDefault(agent, 0);
    }

    /// The decisions that were imported from rules files and style guides, whatever their status.
    public List<Decision> instructions() {
        return List.copyOf(instructions.values());
    }

    public boolean holdsAnyMeant() {
        return pools.values().stream().anyMatch(count -> count > 0);
    }

    ScopedRules scoped() {
        return scoped;
    }

    int searchable() {
        return searchable;
    }

    /// How many decisions had the same chance to match as this one.
    int rivalsOf(Decision decision, boolean ofItsExpert) {
        return decision.isMeant() ? pools.getOrDefault(pool(decision, ofItsExpert), 0) : searchable;
    }

    /// The decision itself, or the last of its successors if it was superseded, provided that one is current.
    Optional<Decision> current(Decision decision) {
        Optional<Decision> latest = Optional.of(decision);
        if (decision.status() == DecisionStatus.SUPERSEDED) {
            for (int step = 0; step < MOST_SUCCESSORS; step++) {
                Optional<DecisionId> next = latest.map(held -> held.curation().supersededBy());
                if (next.isEmpty()) {
                    break;
                }
                latest = next.flatMap(decisions::get);
            }
        }
        return latest.filter(Decision::isCurrent);
    }

    /// What a person wrote when this decision, or the run that made it, failed, and has not withdrawn.
    List<Decision> correctionsOf(Decision failed) {
        return failed.evidence().avoidBecause() == null
                ? List.of()
                : Stream.of(
                                failed.decisionId().value(),
                                failed.origin().source().ref())
                        .flatMap(corrected -> Stream.ofNullable(corrections.get(corrected)))
                        .flatMap(Set::stream)
                        .flatMap(id -> decisions.get(id).stream())
                        .filter(note -> note.status() != DecisionStatus.RETIRED)
                        .toList();
    }

    /// Whether the reason to avoid a decision is a note that became a rule, whatever has become of that.
    boolean isCorrected(Decision failed) {
        return notes.getOrDefault(failed.evidence().avoidBecause(), 0) > 0
                || !correctionsOf(failed).isEmpty();
    }

    List<String> terms(String text) {
        return terms.apply(text);
    }

    private void forget(Decision held) {
        count(held, -1);
        scoped.remove(held);
        instructions.remove(held.decisionId());
    }

    private void count(Decision decision, int change) {
        decisionCounts.merge(decision.agent(), change, Integer::sum);
        if (decision.isStated() && decision.origin().source().ref() != null) {
            notes.merge(decision.statement().chosen(), change, Integer::sum);
        }
        if (mayLeadToOffer(decision)) {
            searchable += change;
            if (decision.isMeant()) {
                pools.merge(pool(decision, true), change, Integer::sum);
                pools.merge(pool(decision, false), change, Integer::sum);
            }
        }
    }

    private static Pool pool(Decision decision, boolean ofItsExpert) {
        return new Pool(!decision.curation().scope().isEmpty(), ofItsExpert ? decision.agent() : null);
    }

    private static boolean mayLeadToOffer(Decision decision) {
        return switch (decision.status()) {
            case ACTIVE, SUPERSEDED -> true;
            case PROPOSED -> decision.evidence().avoidBecause() != null;
            case RETIRED -> false;
        };
    }

    private static String words(Decision decision) {
        Statement statement = decision.statement();
        Example example = decision.evidence().example();
        return String.join("\n", statement.inOneText(), statement.reasoning(), example == null ? "" : example.task());
    }
}
