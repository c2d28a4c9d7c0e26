package dev.precedent.engine.knowledge.guarding;

import static java.util.stream.Collectors.toSet;

import dev.precedent.engine.api.Verdicts;
import dev.precedent.engine.knowledge.KnowledgeBase;
import dev.precedent.engine.port.KnowledgeStore;
import dev.precedent.engine.port.LocalChanges;
import dev.precedent.engine.port.RuleFiles;
import dev.precedent.model.AgentId;
import dev.precedent.model.DecisionId;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.GuardedRule;
import dev.precedent.model.knowledge.Subject;
import dev.precedent.model.knowledge.Use;
import dev.precedent.model.turn.RuleCard;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/// Keeps the store and `check` and the hooks, which never open it, told of each other: rules go out, and catches come
/// in.
public record GuardExchange(KnowledgeBase knowledge, RuleFiles files, LocalChanges checkout) {
    private static final int MOST_CARDS = 2_000;

    /// Current ones, whether on trial or binding.
    public static List<Decision> guarded(KnowledgeStore.Stores stores) {
        return stores.decisions().guarded().stream()
                .filter(rule -> GuardedRule.of(rule).isPresent())
                .toList();
    }

    public void publish() {
        files.publish(knowledge.project(), checkout.marks(), () -> guarded(knowledge.stores()));
    }

    public void publishCards() {
        files.publishCards(knowledge.project(), _ -> allCards());
    }

    /// Publishes whatever these moves have put out of date.
    public void follow(List<Verdicts.Move> moves) {
        if (anyDiffers(moves, GuardedRule::of)
                || anyDiffers(
                        moves,
                        rule -> GuardedRule.of(rule).map(_ -> rule.placement().allProjects()))) {
            publish();
        }
        if (anyDiffers(moves, RuleCard::of)) {
            replaceCards(moves.stream().map(move -> move.after().decisionId()).collect(toSet()));
        }
    }

    /// Asks the store only for these, so that a correction does not read every rule. A lost file is made anew.
    private void replaceCards(Set<DecisionId> moved) {
        files.publishCards(knowledge.project(), before -> {
            if (before.isEmpty()) {
                return allCards();
            }
            var cards = new LinkedHashMap<DecisionId, RuleCard>();
            before.reversed().forEach(card -> cards.put(card.decisionId(), card));
            for (Decision rule : knowledge.stores().decisions().find(moved)) {
                RuleCard.of(rule)
                        .ifPresentOrElse(
                                card -> cards.put(rule.decisionId(), card), () -> cards.remove(rule.decisionId()));
            }
            return cards.sequencedValues().reversed().stream()
                    .sorted(Comparator.comparing(card -> !card.golden()))
                    .limit(MOST_CARDS)
                    .toList();
        });
    }

    private List<RuleCard> allCards() {
        return knowledge.stores().decisions().laidDown(MOST_CARDS).stream()
                .flatMap(rule -> RuleCard.of(rule).stream())
                .toList();
    }

    private static <T> boolean anyDiffers(List<Verdicts.Move> moves, Function<Decision, Optional<T>> published) {
        return moves.stream()
                .anyMatch(move ->
                        !Optional.ofNullable(move.before()).flatMap(published).equals(published.apply(move.after())));
    }

    public void collectCatches() {
        files.drainCatches(
                knowledge.project(),
                catches -> knowledge.amendWithoutComparing(amendment -> amendment.use(catches.stream()
                        .flatMap(caught -> amendment
                                .find(List.of(
                                        caught.decisionId(), caught.decisionId().copiedInto(knowledge.project())))
                                .stream()
                                .limit(1)
                                .map(rule -> Use.of(
                                        rule.decisionId(),
                                        new Subject(Subject.Kind.CHECK, caught.key()),
                                        AgentId.VERIFY,
                                        Use.Role.CAUGHT,
                                        amendment.now())))
                        .toList())));
    }
}
