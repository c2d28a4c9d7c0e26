package dev.precedent.learning.patterns;

import dev.precedent.learning.wording.Likeness;
import dev.precedent.model.Id;
import dev.precedent.model.PatternId;
import dev.precedent.model.ProjectId;
import dev.precedent.model.Words;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.DecisionStatus;
import dev.precedent.model.knowledge.Embedded;
import dev.precedent.model.knowledge.LearnedPattern;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/// Groups one agent's successful decisions by meaning. The same decisions always give the same patterns.
public final class Clusters {
    /// The least cosine between a pattern's oldest member and any other.
    private static final double CLOSE = 0.6;

    private static final int MOST_LISTED = 50;
    private static final int LONGEST_NAME = 60;
    private static final int LONGEST_DESCRIPTION = 300;

    private Clusters() {}

    /// Whether the decision can be part of a pattern: it has worked, and not only by an MCP client's word.
    public static boolean admits(Decision decision) {
        return decision.status() == DecisionStatus.ACTIVE
                && decision.evidence().successes() > 0
                && !decision.agent().isStage();
    }

    /// The patterns, with the names that code gives them and no snippets. Oldest first, each decision joins the
    /// closest cluster or starts its own, so a newer decision never moves an older one or changes a pattern's id.
    public static List<LearnedPattern> of(ProjectId project, Collection<Embedded> decisions) {
        var clusters = new ArrayList<List<Embedded>>();
        var read = new IdentityHashMap<Decision, Likeness.Worded>();
        Function<Embedded, Likeness.Worded> words = each -> read.computeIfAbsent(each.decision(), Likeness.Worded::of);
        decisions.stream()
                .filter(embedded -> admits(embedded.decision()))
                .sorted(Comparator.comparing(Embedded::decision, Decision.OLDEST_FIRST))
                .forEach(next -> closest(clusters, next, words)
                        .ifPresentOrElse(
                                cluster -> cluster.add(next), () -> clusters.add(new ArrayList<>(List.of(next)))));
        return clusters.stream()
                .map(cluster -> cluster.stream().map(Embedded::decision).toList())
                .filter(members -> successes(members) >= 2)
                .map(members -> pattern(project, members))
                .toList();
    }

    /// Words cost more to compare than vectors, so the closest are tried first.
    private static Optional<List<Embedded>> closest(
            List<List<Embedded>> clusters, Embedded next, Function<Embedded, Likeness.Worded> words) {
        record Near(List<Embedded> cluster, double cosine) {}
        return clusters.stream()
                .map(cluster -> new Near(cluster, cluster.getFirst().embedding().cosine(next.embedding())))
                .filter(near -> near.cosine() > CLOSE)
                .sorted(Comparator.comparingDouble(near -> -near.cosine()))
                .filter(near ->
                        Likeness.between(words.apply(near.cluster().getFirst()), words.apply(next), near.cosine())
                                != Likeness.CONTRADICTION)
                .findFirst()
                .map(Near::cluster);
    }

    private static LearnedPattern pattern(ProjectId project, List<Decision> members) {
        Decision oldest = members.getFirst();
        int successes = successes(members);
        int failures = members.stream()
                .mapToInt(member -> member.evidence().failures())
                .sum();
        return new LearnedPattern(
                new PatternId(Id.derivedValue(
                        "pattern",
                        project.value(),
                        oldest.agent().value(),
                        oldest.decisionId().value())),
                project,
                oldest.agent(),
                Words.shorten(oldest.statement().chosen(), LONGEST_NAME),
                Words.shorten(
                        oldest.statement().question() + " → "
                                + oldest.statement().chosen(),
                        LONGEST_DESCRIPTION),
                null,
                members.stream().limit(MOST_LISTED).map(Decision::decisionId).toList(),
                successes + failures,
                successes,
                failures >= successes
                        || members.stream().allMatch(member -> member.evidence().avoidBecause() != null),
                false);
    }

    private static int successes(List<Decision> members) {
        return members.stream()
                .mapToInt(member -> member.evidence().successes())
                .sum();
    }
}
