package dev.precedent.engine.knowledge;

import static java.util.stream.Collectors.toMap;

import dev.precedent.engine.api.Verdicts;
import dev.precedent.engine.port.KnowledgeStore;
import dev.precedent.learning.patterns.Clusters;
import dev.precedent.model.AgentId;
import dev.precedent.model.DecisionId;
import dev.precedent.model.PatternId;
import dev.precedent.model.ProjectId;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.DecisionStatus;
import dev.precedent.model.knowledge.Evidence;
import dev.precedent.model.knowledge.Example;
import dev.precedent.model.knowledge.LearnedPattern;
import dev.precedent.model.knowledge.Placement;
import dev.precedent.model.knowledge.Statement;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// Keeps the stored patterns equal to what the decisions give.
final class PatternUpkeep {
    // Each agent's patterns are drawn from a bounded set, so that a verdict costs no more as the years go by.
    private static final int NEWEST = 200;
    private static final int MOST_SUCCESSFUL = 50;

    private final KnowledgeStore.Stores stores;
    private final ProjectId project;
    private final Changes changes = new Changes(new ArrayList<>(), new ArrayList<>());

    PatternUpkeep(KnowledgeStore.Stores stores, ProjectId project) {
        this.stores = stores;
        this.project = project;
    }

    record Changes(List<LearnedPattern> saved, List<PatternId> removed) {}

    /// Follows the moves of decisions that are stored already.
    ///
    /// @param examplesChanged whether a snippet may be out of date although no confidence has moved
    Changes keepUp(List<Verdicts.Move> moves, boolean examplesChanged) {
        var regroup = new HashSet<AgentId>();
        var members = new HashMap<AgentId, Set<DecisionId>>();
        for (Verdicts.Move move : moves) {
            Decision before = move.before();
            Decision after = move.after();
            boolean regroups = before == null || !Standing.of(before).equals(Standing.of(after));
            boolean rejudged = before != null
                    && before.evidence().confidence() != after.evidence().confidence();
            if (regroups || rejudged || examplesChanged) {
                for (Decision member : Stream.concat(Stream.ofNullable(before), Stream.of(after))
                        .filter(Clusters::admits)
                        .toList()) {
                    members.computeIfAbsent(member.agent(), _ -> new HashSet<>())
                            .add(member.decisionId());
                    if (regroups) {
                        regroup.add(member.agent());
                    }
                }
            }
        }
        members.forEach((agent, moved) -> refresh(agent, regroup.contains(agent), moved));
        stores.patterns().save(changes.saved());
        stores.patterns().remove(changes.removed());
        return changes;
    }

    private void refresh(AgentId agent, boolean regroup, Set<DecisionId> moved) {
        List<LearnedPattern> stored = stores.patterns().of(agent);
        Map<PatternId, LearnedPattern> unmatched =
                stored.stream().collect(toMap(LearnedPattern::patternId, pattern -> pattern));
        List<LearnedPattern> found =
                regroup ? Clusters.of(project, stores.decisions().successful(agent, NEWEST, MOST_SUCCESSFUL)) : stored;
        for (LearnedPattern pattern : found) {
            LearnedPattern old = unmatched.remove(pattern.patternId());
            LearnedPattern named =
                    old != null && old.namedByModel() ? pattern.named(old.name(), old.description()) : pattern;
            LearnedPattern next = named.withSnippet(
                    old != null
                                    && old.members().equals(pattern.members())
                                    && Collections.disjoint(pattern.members(), moved)
                            ? old.codeSnippet()
                            : snippet(pattern));
            if (!next.equals(old)) {
                changes.saved().add(next);
            }
        }
        changes.removed().addAll(unmatched.keySet());
    }

    /// From the oldest member that has one, so that the others' uses and verdicts need not be read.
    private @Nullable String snippet(LearnedPattern pattern) {
        return pattern.members().stream()
                .filter(stores.evidence().withAppliedExamples(pattern.members())::contains)
                .flatMap(
                        member -> TrackRecords.read(stores.evidence(), List.of(member)).appliedExample(member).stream())
                .findFirst()
                .map(Example::after)
                .orElse(null);
    }

    /// All that clustering reads of a decision.
    private record Standing(
            Statement statement,
            Placement placement,
            DecisionStatus status,
            int successes,
            int failures,
            boolean avoided) {
        static Standing of(Decision decision) {
            Evidence evidence = decision.evidence();
            return new Standing(
                    decision.statement(),
                    decision.placement(),
                    decision.status(),
                    evidence.successes(),
                    evidence.failures(),
                    evidence.avoidBecause() != null);
        }
    }
}
