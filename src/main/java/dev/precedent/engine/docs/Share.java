package dev.precedent.engine.docs;

import dev.precedent.model.chat.Tokens;
import dev.precedent.model.docs.LineRange;
import dev.precedent.model.docs.Passage;
import dev.precedent.model.docs.Reading;
import dev.precedent.model.docs.Receipt;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// What has been set aside so far of one doc, and the reading that this comes to.
final class Share {
    private final Candidate candidate;
    private final List<ScoredPart> hits = new ArrayList<>();
    private final TreeMap<Integer, ScoredPart> sent = new TreeMap<>();
    private int unsentTokens;
    private @Nullable String summary;

    Share(Candidate candidate) {
        this.candidate = candidate;
        this.unsentTokens = candidate.doc().tokens();
    }

    static int costOf(String summary) {
        return Tokens.estimate(summary) + 2;
    }

    Candidate candidate() {
        return candidate;
    }

    /// Adds a part to choose from. Parts are offered best first.
    void offer(ScoredPart hit) {
        hits.add(hit);
    }

    List<ScoredPart> hits() {
        return hits;
    }

    double relevance() {
        return hits.isEmpty() ? 0 : hits.getFirst().relevance();
    }

    /// Returns false if the part was being sent already.
    boolean send(ScoredPart hit) {
        boolean added = sent.putIfAbsent(hit.index(), hit) == null;
        unsentTokens -= added ? hit.part().tokens() : 0;
        return added;
    }

    boolean hasPassages() {
        return !sent.isEmpty();
    }

    /// Whether it gets a receipt. A doc that was named always does, if only to say that there was no room for it.
    boolean isDue() {
        return hasPassages() || candidate.is(Candidate.Claim.NAMED);
    }

    /// What its cheapest part costs.
    int leastTokens() {
        return hits.stream().mapToInt(hit -> hit.part().tokens()).min().orElse(0);
    }

    int unsentTokens() {
        return unsentTokens;
    }

    void summarise(@Nullable String text) {
        summary = text;
    }

    int summaryTokens() {
        return summary == null ? 0 : costOf(summary);
    }

    Reading reading() {
        Doc doc = candidate.doc();
        Receipt.Mode mode = unsentTokens == 0
                ? Receipt.Mode.WHOLE
                : summary == null ? Receipt.Mode.EXCERPTED : Receipt.Mode.SUMMARISED;
        double coverage = unsentTokens == 0 ? 1 : (double) characters(sent.values()) / characters(hits);
        var receipt = new Receipt(doc.path(), doc.sha256(), ranges(), coverage, mode, candidate.builtIn(), cited());
        List<Passage> passages = sent.values().stream()
                .map(hit -> new Passage(
                        hit.part().heading(), hit.part().lines(), hit.part().text(), hit.relevance()))
                .toList();
        return new Reading(receipt, passages, summary);
    }

    /// Parts that follow each other have only blank lines between them, so they make one range.
    private List<LineRange> ranges() {
        var ranges = new ArrayList<LineRange>();
        List<String> lines = candidate.doc().text().lines().toList();
        for (ScoredPart hit : sent.values()) {
            LineRange next = hit.part().lines();
            boolean joins = !ranges.isEmpty()
                    && IntStream.range(ranges.getLast().last(), next.first() - 1)
                            .allMatch(at -> lines.get(at).isBlank());
            ranges.add(joins ? new LineRange(ranges.removeLast().first(), next.last()) : next);
        }
        return List.copyOf(ranges);
    }

    /// The passages that a decision rests on: the relevant ones, or else the best of a doc that had to be read.
    private List<String> cited() {
        List<ScoredPart> relevant =
                sent.values().stream().filter(ScoredPart::isRelevant).toList();
        Stream<ScoredPart> cited = relevant.isEmpty() && candidate.is(Candidate.Claim.NAMED)
                ? sent.values().stream().max(Comparator.comparingDouble(ScoredPart::relevance)).stream()
                : relevant.stream();
        return cited.map(hit -> Fingerprints.of(hit.part().text())).distinct().toList();
    }

    private static long characters(Collection<ScoredPart> hits) {
        return hits.stream().mapToLong(hit -> hit.part().text().length()).sum();
    }
}
