package dev.precedent.engine.docs;

import static java.util.Objects.requireNonNull;

import dev.precedent.engine.docs.Candidate.Claim;
import dev.precedent.model.docs.Reading;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/// Spends one agent's token budget on its docs, the most useful text first.
final class Allotment {
    /// A passage that is much weaker than the best one distracts a small model more than it helps.
    private static final double SHARE_OF_BEST = 0.6;

    /// A built-in guide says nothing of this project, so beyond its best passage it gets one part in this many.
    private static final int GUIDE_SHARE = 8;

    private final List<Share> shares = new ArrayList<>();
    private final IdentityHashMap<Candidate, Share> byCandidate = new IdentityHashMap<>();
    private final List<ScoredPart> ranked;
    private final int budget;
    private int left;

    /// @param hits every part of every candidate
    Allotment(List<Candidate> candidates, List<ScoredPart> hits, int budget) {
        this.ranked = hits.stream()
                .sorted(Comparator.comparingDouble(ScoredPart::relevance).reversed())
                .toList();
        this.budget = budget;
        this.left = budget;
        for (Candidate candidate : candidates) {
            var share = new Share(candidate);
            shares.add(share);
            byCandidate.put(candidate, share);
        }
        ranked.forEach(hit -> shareOf(hit).offer(hit));
    }

    /// @param summaries the summaries that are ready, by content hash
    /// @param demanding the passages that must come before any that merely inform
    List<Reading> spend(Map<String, String> summaries, Predicate<ScoredPart> demanding) {
        List<ScoredPart> relevant = relevant(hit -> !hit.candidate().builtIn());
        List<ScoredPart> demands = ranked.stream()
                .filter(hit -> !hit.candidate().builtIn())
                .filter(demanding)
                .toList();
        demands.stream().limit(1).forEach(this::take);
        relevant.stream().limit(1).forEach(this::take);
        consultNamedDocs();
        demands.stream().takeWhile(_ -> left > budget / 2).forEach(this::take);
        relevant.stream().limit(2).forEach(this::take);
        claiming(Claim.NAMED).forEach(this::takeWhole);
        consultListedDocs();
        relevant.stream().takeWhile(_ -> left > budget / 2).forEach(this::take);
        claiming(Claim.RULE).filter(share -> share.unsentTokens() <= budget / 3).forEach(this::takeWhole);
        shares.forEach(share -> summarise(share, summaries));
        claiming(Claim.RULE, Claim.GUIDE).forEach(this::takeBest);
        demands.forEach(this::take);
        relevant.forEach(this::take);
        claiming(Claim.RULE).forEach(this::takeWhole);
        completeListedDocs();
        left = Math.min(left, budget / GUIDE_SHARE);
        relevant(hit -> hit.candidate().builtIn()).forEach(this::take);
        claiming(Claim.GUIDE).forEach(this::takeWhole);
        List<Share> read = shares.stream().filter(Share::isDue).toList();
        return (read.isEmpty()
                        ? claiming(Claim.GUIDE, Claim.LISTED, Claim.SPARE_GUIDE).limit(1)
                        : read.stream())
                .map(Share::reading)
                .toList();
    }

    private List<ScoredPart> relevant(Predicate<ScoredPart> among) {
        List<ScoredPart> hits =
                ranked.stream().takeWhile(ScoredPart::isRelevant).filter(among).toList();
        return hits.stream()
                .takeWhile(hit -> hit.relevance() >= hits.getFirst().relevance() * SHARE_OF_BEST)
                .toList();
    }

    /// Each takes its best passage among those that leave room for some passage of all the others.
    private void consultNamedDocs() {
        List<Share> unread =
                claiming(Claim.NAMED).filter(share -> !share.hasPassages()).toList();
        int reserved = unread.stream().mapToInt(Share::leastTokens).sum();
        for (Share share : unread) {
            reserved -= share.leastTokens();
            takeBest(share, Math.min(left, Math.max(share.leastTokens(), left - reserved)));
        }
    }

    /// An agent whose only docs are folders has still consulted them, even if nothing in them stands out.
    private void consultListedDocs() {
        if (claiming(Claim.NAMED, Claim.LISTED).noneMatch(Share::isDue)) {
            claiming(Claim.LISTED).limit(1).forEach(this::takeBest);
        }
    }

    /// A small folder goes in whole. Of a large one, only the docs that bear on the task do.
    private void completeListedDocs() {
        boolean allFit = claiming(Claim.LISTED).mapToLong(Share::unsentTokens).sum() <= left;
        claiming(Claim.LISTED, Claim.ON_REQUEST)
                .filter(share -> share.isDue() || (allFit && share.candidate().is(Claim.LISTED)))
                .forEach(this::takeWhole);
    }

    /// The docs with one of these claims: the strongest claim first, and within it the most relevant doc.
    private Stream<Share> claiming(Claim... claims) {
        return shares.stream()
                .filter(share -> share.candidate().is(claims))
                .sorted(Comparator.comparing((Share share) -> share.candidate().claim())
                        .thenComparingDouble(share -> -share.relevance()));
    }

    private void take(ScoredPart hit) {
        if (hit.part().tokens() <= left && shareOf(hit).send(hit)) {
            left -= hit.part().tokens();
        }
    }

    private void takeBest(Share share) {
        takeBest(share, left);
    }

    private void takeBest(Share share, int room) {
        if (!share.hasPassages()) {
            share.hits().stream()
                    .filter(hit -> hit.part().tokens() <= room)
                    .findFirst()
                    .ifPresent(this::take);
        }
    }

    private void takeWhole(Share share) {
        if (share.unsentTokens() <= left + share.summaryTokens()) {
            left += share.summaryTokens();
            share.summarise(null);
            share.hits().forEach(this::take);
        }
    }

    private void summarise(Share share, Map<String, String> summaries) {
        String summary = summaries.getOrDefault(share.candidate().doc().contentHash(), "");
        if (!summary.isEmpty() && share.isDue() && share.unsentTokens() > 0 && Share.costOf(summary) <= left) {
            share.summarise(summary);
            left -= share.summaryTokens();
        }
    }

    private Share shareOf(ScoredPart hit) {
        return requireNonNull(byCandidate.get(hit.candidate()));
    }
}
