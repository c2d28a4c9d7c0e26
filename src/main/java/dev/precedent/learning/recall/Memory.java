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
public final class Memory {
    /// Ends the walk along successors, should another program have made them a circle.
    private static final int MOST_SUCCESSORS = 1_000;

    // Labels, unlike any that [FilesInPlay] gives: a kind of file has no slash, and nor has an agent's id.
    private static final String FOR_EVERYBODY = "offered/";
    private static final String SUPERSEDED = "superseded/";

    private final Function<String, List<String>> terms;
    private final Catalog<DecisionId, Decision> decisions;
    private final Catalog<PatternId, LearnedPattern> patterns;
    private final Experience experience = new Experience();
    private final Map<AgentId, Integer> decisionCounts = new HashMap<>();

    /// The notes of Failed verdicts, by the id of the run or decision that they correct.
    private final Map<String, Set<DecisionId>> corrections = new HashMap<>();

    /// The decisions that recall may come across, which leaves out the stages' notes and what is unproven or retired.
    private int searchable;

    private int stated;

    /// An empty memory.
    ///
    /// @param terms splits a text into terms
    public Memory(Function<String, List<String>> terms) {
        this.terms = terms;
        this.decisions = new Catalog<>(Memory::words, terms);
        this.patterns = new Catalog<>(Meaning::text, terms);
    }

    public void put(Decision decision, float[] vector) {
        decisions.get(decision.decisionId()).ifPresent(held -> count(held, -1));
        count(decision, 1);
        decisions.put(decision.decisionId(), decision, vector);
        decisions.label(
                decision.decisionId(),
                Stream.concat(FilesInPlay.labels(decision).stream(), audience(decision))
                        .toList());
        experience.put(decision, vector);
        String corrected = decision.origin().source().ref();
        if (decision.isStated() && corrected != null) {
            corrections.computeIfAbsent(corrected, _ -> new LinkedHashSet<>()).add(decision.decisionId());
        }
    }

    public void remove(DecisionId id) {
        decisions.get(id).ifPresent(held -> count(held, -1));
        decisions.remove(id);
        experience.remove(id);
        corrections.values().forEach(notes -> notes.remove(id));
    }

    /// For reading; write through [#put] and [#remove].
    public Catalog<DecisionId, Decision> decisions() {
        return decisions;
    }

    public Catalog<PatternId, LearnedPattern> patterns() {
        return patterns;
    }

    public Experience experience() {
        return experience;
    }

    public int decisionCount(AgentId agent) {
        return decisionCounts.getOrDefault(agent, 0);
    }

    /// About how many decisions a search of one agent's knowledge, or of everybody's, chooses from.
    int searchable(@Nullable AgentId agent) {
        return agent == null ? searchable : Math.min(searchable, decisionCount(agent));
    }

    /// The labels of the decisions that can lead to an offer for one agent, or for everybody.
    static Set<String> labelsFor(@Nullable AgentId agent) {
        return Set.of(agent == null ? FOR_EVERYBODY : FOR_EVERYBODY + agent, SUPERSEDED);
    }

    /// How many of the decisions that recall may come across a person stated.
    int stated() {
        return stated;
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

    List<String> terms(String text) {
        return terms.apply(text);
    }

    private void count(Decision decision, int change) {
        decisionCounts.merge(decision.agent(), change, Integer::sum);
        if (mayLeadToOffer(decision) && !decision.isStageNote()) {
            searchable += change;
            stated += decision.isStated() ? change : 0;
        }
    }

    private static boolean mayLeadToOffer(Decision decision) {
        return switch (decision.status()) {
            case ACTIVE, SUPERSEDED -> true;
            case PROPOSED -> decision.evidence().avoidBecause() != null;
            case RETIRED -> false;
        };
    }

    /// A superseded decision leads to its successor, which may be anybody's.
    private static Stream<String> audience(Decision decision) {
        if (decision.status() == DecisionStatus.SUPERSEDED) {
            return Stream.of(SUPERSEDED);
        }
        if (!mayLeadToOffer(decision)) {
            return Stream.empty();
        }
        String own = FOR_EVERYBODY + decision.agent();
        return decision.isStageNote() ? Stream.of(own) : Stream.of(own, FOR_EVERYBODY);
    }

    private static String words(Decision decision) {
        Statement statement = decision.statement();
        Example example = decision.evidence().example();
        return String.join(
                "\n",
                statement.question(),
                statement.chosen(),
                statement.reasoning(),
                example == null ? "" : example.task());
    }
}
