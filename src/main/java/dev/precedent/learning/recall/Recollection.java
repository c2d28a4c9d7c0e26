package dev.precedent.learning.recall;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;

import dev.precedent.learning.recall.FilesInPlay.Tie;
import dev.precedent.model.DecisionId;
import dev.precedent.model.PatternId;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.DecisionStatus;
import dev.precedent.model.knowledge.Evidence;
import dev.precedent.model.knowledge.LearnedPattern;
import dev.precedent.model.knowledge.Recall;
import dev.precedent.model.knowledge.Scored;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/// What a memory has to say about one question: what to follow, what to avoid and the patterns, or nothing.
public final class Recollection {
    private static final double NEUTRAL = 0.5;

    private final Memory memory;
    private final Question question;
    private final Relevance relevance;
    private final Reasons reasons;

    /// How many decisions could have matched by luck.
    private final int rivals;

    private Recollection(Memory memory, Question question) {
        this.memory = memory;
        this.question = question;
        this.relevance = new Relevance(Set.copyOf(question.terms()).size());
        this.reasons = new Reasons(memory, question);
        this.rivals = Math.max(1, memory.searchable(question.agent()));
    }

    /// Answers a question that has at least one term.
    public static Recall of(Memory memory, Question question) {
        return new Recollection(memory, question).recall();
    }

    private Recall recall() {
        List<Match> matches = relevant();
        List<Scored<Decision>> follow = best(matches.stream().filter(match -> !match.isWarning()));
        return new Recall(follow, best(matches.stream().filter(Match::isWarning)), patterns(follow));
    }

    /// The best match for each decision, best first; none unless something is stronger than luck.
    private List<Match> relevant() {
        List<Match> direct = Stream.concat(untied(), tied()).toList();
        List<Match> all = Stream.concat(direct.stream(), corrections(direct))
                .filter(match -> !givesWithdrawnReason(match.offered()))
                .toList();
        if (all.stream().noneMatch(match -> match.strength() >= match.bar())) {
            return List.of();
        }
        double strongest = all.stream().mapToDouble(Match::strength).max().orElseThrow();
        var seen = new HashSet<DecisionId>();
        return all.stream()
                .filter(match -> Relevance.belongs(match.hit(), match.tie(), match.bar(), strongest))
                .sorted(Match.BEST_FIRST)
                .filter(match -> seen.add(match.offered().decisionId()))
                .toList();
    }

    private Stream<Match> untied() {
        return memory
                .decisions()
                .search(
                        question.terms(),
                        question.meaning().vector(),
                        Memory.labelsFor(question.agent()),
                        this::leadsToAnOffer)
                .stream()
                .map(hit -> match(
                        hit,
                        Tie.NONE,
                        hit.item().isStated()
                                ? relevance.barForOwnWords(memory.stated(), rivals)
                                : relevance.bar(Tie.NONE, rivals)));
    }

    /// What is tied to the files is searched by itself, so that it has only its own kind as rivals.
    private Stream<Match> tied() {
        FilesInPlay files = question.files();
        List<Hit<Decision>> hits = memory.decisions()
                .search(
                        question.terms(),
                        question.meaning().vector(),
                        files.labels(),
                        decision -> files.tie(decision) != Tie.NONE && leadsToAnOffer(decision));
        return hits.stream().collect(groupingBy(hit -> files.tie(hit.item()))).entrySet().stream()
                .flatMap(kin -> kin.getValue().stream()
                        .map(hit -> match(
                                hit,
                                kin.getKey(),
                                relevance.bar(kin.getKey(), kin.getValue().size()))));
    }

    /// A task that resembles a change that failed gets the correction of that change, however that is worded.
    private Stream<Match> corrections(List<Match> direct) {
        Map<DecisionId, Match> easiest = direct.stream()
                .filter(match -> match.hit().item().isStated())
                .collect(toMap(
                        match -> match.hit().item().decisionId(),
                        match -> match,
                        BinaryOperator.minBy(Comparator.comparingDouble(Match::bar))));
        return direct.stream()
                .flatMap(failed -> memory.correctionsOf(failed.hit().item()).stream()
                        .flatMap(correction -> Stream.ofNullable(easiest.get(correction.decisionId())))
                        .map(own -> match(
                                new Hit<>(
                                        own.hit().item(),
                                        failed.hit().meaning(),
                                        failed.hit().words()),
                                own.tie(),
                                own.bar())));
    }

    /// A warning quotes its correction, and would go on teaching it after it was superseded or reworded.
    private boolean givesWithdrawnReason(Decision warning) {
        List<Decision> notes = memory.correctionsOf(warning);
        return !notes.isEmpty() && notes.stream().noneMatch(note -> note.isCurrent() && warning.failedBecauseOf(note));
    }

    private boolean leadsToAnOffer(Decision decision) {
        return offeredFor(decision).isPresent();
    }

    private Match match(Hit<Decision> hit, Tie tie, double bar) {
        Decision offered = offeredFor(hit.item()).orElseThrow();
        Evidence evidence = offered.evidence();
        // A warning is no weaker for having failed often.
        double confidence = evidence.avoidBecause() == null ? evidence.confidence() : NEUTRAL;
        return new Match(offered, hit, tie, bar, relevance.score(hit, tie, confidence));
    }

    /// What to offer when a decision matches: itself, its current successor, or nothing.
    private Optional<Decision> offeredFor(Decision matched) {
        return memory.current(matched)
                .filter(decision -> decision.status() == DecisionStatus.ACTIVE
                        || decision.evidence().avoidBecause() != null)
                .filter(decision -> question.agent() == null
                        ? !decision.isStageNote()
                        : decision.agent().equals(question.agent()));
    }

    /// Golden decisions come first, with scores lifted above the others' so that the scores still fall.
    private List<Scored<Decision>> best(Stream<Match> ranked) {
        Map<Boolean, List<Match>> golden = ranked.collect(
                Collectors.partitioningBy(match -> match.offered().golden()));
        List<Match> others = requireNonNull(golden.get(false));
        double toBeat = others.isEmpty() ? 0 : others.getFirst().score();
        return Stream.concat(requireNonNull(golden.get(true)).stream(), others.stream())
                .limit(question.limit())
                .map(match -> new Scored<>(
                        match.offered(),
                        match.offered().golden() ? toBeat + (1 - toBeat) * match.score() : match.score(),
                        reasons.of(match)))
                .toList();
    }

    /// The patterns that match in their own words, and those that include a decision to follow.
    private List<Scored<LearnedPattern>> patterns(List<Scored<Decision>> follow) {
        Predicate<LearnedPattern> wanted = pattern -> !pattern.faded()
                && (question.agent() == null || pattern.routedToAgent().equals(question.agent()));
        Stream<Scored<LearnedPattern>> matching =
                memory.patterns().search(question.terms(), question.meaning().vector(), wanted).stream()
                        .filter(hit -> Relevance.strength(hit) >= relevance.bar(Tie.NONE, rivals))
                        .map(hit -> new Scored<>(
                                hit.item(),
                                relevance.score(hit, Tie.NONE, hit.item().successRate()),
                                reasons.of(hit)));
        Stream<Scored<LearnedPattern>> including = memory.patterns().all().stream()
                .filter(wanted)
                .flatMap(pattern -> follow.stream()
                        .filter(member ->
                                pattern.members().contains(member.item().decisionId()))
                        .map(member -> new Scored<>(pattern, member.score(), Reasons.holding(pattern, member.item()))));
        var seen = new HashSet<PatternId>();
        return Stream.concat(matching, including)
                .sorted(Comparator.comparingDouble(scored -> -scored.score()))
                .filter(scored -> seen.add(scored.item().patternId()))
                .limit(question.limit())
                .toList();
    }
}
