package dev.precedent.learning.recall;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.precedent.model.AgentId;
import dev.precedent.model.DecisionId;
import dev.precedent.model.PatternId;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.LearnedPattern;
import dev.precedent.model.knowledge.Recall;
import dev.precedent.model.knowledge.Scored;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// What a memory has to say about one question, by its words and its meaning alone.
public final class Recollection {
    /// Equal scores go to the newer decision, and then by id, so that every process gives the same order.
    static final Comparator<Scored<Decision>> BEST_FIRST = Comparator.comparingDouble(
                    (Scored<Decision> each) -> each.score())
            .thenComparing(Scored::item, Decision.OLDEST_FIRST)
            .reversed();

    private static final double NEUTRAL = 0.5;

    private final SearchableKnowledge memory;
    private final Question question;
    private final Relevance relevance;
    private final Reasons reasons;
    private final double unread;
    private final SearchIndex<DecisionId, Decision>.Search search;

    /// A decision on offer, and the hit that led to it: its own, or that of one that it replaced.
    private record Match(Scored<Decision> offer, SearchHit<Decision> hit) {}

    public Recollection(SearchableKnowledge memory, Question question) {
        this.memory = memory;
        this.question = question;
        this.relevance = new Relevance(Set.copyOf(question.terms()).size());
        this.reasons = new Reasons(memory, question);
        this.unread = question.unread().applyAsDouble(question.text());
        this.search =
                memory.decisions().search(question.terms(), question.meaning().vector());
    }

    /// What to follow, what to avoid and the patterns. Golden decisions come first, with scores lifted above the
    /// others' so that the scores still fall.
    ///
    /// @param agent only this agent's knowledge
    /// @param limit the most entries in each list
    public Recall recall(@Nullable AgentId agent, int limit) {
        List<Match> matches =
                matches(decision -> agent == null || decision.agent().equals(agent));
        Map<Boolean, List<Match>> golden = matches.stream()
                .filter(match -> match.offer().item().isInForce())
                .collect(Collectors.partitioningBy(match -> match.offer().item().golden()));
        List<Scored<Decision>> others =
                explained(requireNonNull(golden.get(false)).stream().limit(limit));
        double toBeat = others.isEmpty() ? 0 : others.getFirst().score();
        List<Scored<Decision>> follow = Stream.concat(
                        explained(requireNonNull(golden.get(true)).stream().limit(limit)).stream()
                                .map(each ->
                                        new Scored<>(each.item(), toBeat + (1 - toBeat) * each.score(), each.reason())),
                        others.stream())
                .limit(limit)
                .toList();
        return new Recall(
                follow,
                explained(matches.stream()
                        .filter(match -> !match.offer().item().isInForce()
                                && !givesWithdrawnReason(match.offer().item()))
                        .limit(limit)),
                patterns(
                                follow,
                                pattern ->
                                        agent == null || pattern.routedToAgent().equals(agent))
                        .stream()
                        .limit(limit)
                        .toList());
    }

    /// Every wanted decision, to follow or to avoid, that is stronger than luck, best first.
    List<Scored<Decision>> relevant(Predicate<Decision> wanted) {
        return explained(matches(wanted).stream());
    }

    /// How well a decision matches, however weakly.
    Scored<Decision> weigh(Decision decision, double bonus) {
        SearchHit<Decision> hit = read(search.of(decision.decisionId()));
        return new Scored<>(
                decision, relevance.score(hit, bonus, decision.evidence().confidence()), Reasons.meaning(hit));
    }

    /// The patterns that match in their own words, and those that include a decision to follow.
    List<Scored<LearnedPattern>> patterns(List<Scored<Decision>> follow, Predicate<LearnedPattern> wanted) {
        Predicate<LearnedPattern> offered = pattern -> !pattern.faded() && wanted.test(pattern);
        Stream<Scored<LearnedPattern>> matching = memory.patterns()
                .search(question.terms(), question.meaning().vector())
                .among(offered)
                .map(hit -> read(hit, StatementVectors.text(hit.item())))
                .filter(hit -> Relevance.strength(hit) >= relevance.bar(memory.searchable(), false))
                .map(hit -> new Scored<>(
                        hit.item(), relevance.score(hit, 0, hit.item().successRate()), reasons.ofPattern(hit)));
        Map<DecisionId, Scored<Decision>> byId =
                follow.stream().collect(toMap(each -> each.item().decisionId(), each -> each));
        Stream<Scored<LearnedPattern>> including = memory.patterns().all().stream()
                .filter(offered)
                .flatMap(pattern -> pattern.members().stream()
                        .flatMap(id -> Stream.ofNullable(byId.get(id)))
                        .map(member -> new Scored<>(pattern, member.score(), Reasons.holding(pattern, member.item()))));
        var seen = new HashSet<PatternId>();
        return Stream.concat(matching, including)
                .sorted(Comparator.comparingDouble(scored -> -scored.score()))
                .filter(scored -> seen.add(scored.item().patternId()))
                .toList();
    }

    /// What people meant is searched by itself, so that nothing crowds it off the shortlist.
    private List<Match> matches(Predicate<Decision> wanted) {
        var seen = new HashSet<DecisionId>();
        return Stream.of(SearchableKnowledge.SEARCHABLE, SearchableKnowledge.MEANT)
                .flatMap(label -> search.among(
                        label, found -> offeredFor(found).filter(wanted).isPresent()))
                .filter(hit -> clearsItsBar(hit) || clearsItsBar(Relevance.discounted(hit, unread)))
                .map(this::read)
                .filter(this::clearsItsBar)
                .map(this::match)
                .sorted(Comparator.comparing(Match::offer, BEST_FIRST))
                .filter(match -> seen.add(match.offer().item().decisionId()))
                .toList();
    }

    /// What a person meant vies only with its like, and is not buried by imports and by what runs decided.
    private boolean clearsItsBar(SearchHit<Decision> hit) {
        Decision decision = hit.item();
        boolean inDomain = decision.isMeant() && question.experts().contains(decision.agent());
        return Relevance.strength(hit) >= relevance.bar(memory.rivalsOf(decision, inDomain), inDomain);
    }

    private SearchHit<Decision> read(SearchHit<Decision> hit) {
        return read(hit, hit.item().statement().inOneText());
    }

    private <T> SearchHit<T> read(SearchHit<T> hit, String text) {
        return unread == 0
                ? hit
                : Relevance.discounted(hit, Math.min(unread, question.unread().applyAsDouble(text)));
    }

    private Match match(SearchHit<Decision> hit) {
        Decision offered = offeredFor(hit.item()).orElseThrow();
        // A warning is no weaker for having failed often.
        double confidence = offered.isInForce() ? offered.evidence().confidence() : NEUTRAL;
        return new Match(new Scored<>(offered, relevance.score(hit, 0, confidence), ""), hit);
    }

    /// What to offer when a decision matches: itself, its current successor, or nothing.
    private Optional<Decision> offeredFor(Decision matched) {
        return memory.current(matched)
                .filter(decision -> decision.isInForce() || decision.evidence().avoidBecause() != null);
    }

    /// A warning quotes its correction, and would go on teaching it after it was superseded or reworded.
    private boolean givesWithdrawnReason(Decision warning) {
        List<Decision> notes = memory.correctionsOf(warning);
        return !notes.isEmpty() && notes.stream().noneMatch(note -> note.isCurrent() && warning.failedBecauseOf(note));
    }

    private List<Scored<Decision>> explained(Stream<Match> matches) {
        return matches.map(match -> new Scored<>(
                        match.offer().item(),
                        match.offer().score(),
                        reasons.of(match.offer().item(), match.hit())))
                .toList();
    }
}
