package dev.precedent.learning.recall;

import dev.precedent.learning.Bm25;
import dev.precedent.model.knowledge.Scope;
import dev.precedent.model.knowledge.Scored;
import dev.precedent.model.turn.RuleCard;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/// The [Rulebook]'s answer as far as it can be given from cards, with words in place of meanings.
public final class CardChoice {
    private CardChoice() {}

    /// The golden rules first, then those that a person typed, and within each the most like the task.
    ///
    /// A rule with a scope applies when one of the files is in it. One without applies if it is golden, or shares a
    /// term
    /// with the task.
    public static List<Scored<RuleCard>> among(
            List<RuleCard> cards, String task, List<String> files, Function<String, List<String>> vocabulary) {
        var covered = new HashMap<Scope, Optional<String>>();
        List<RuleCard> reaching = cards.stream()
                .filter(card -> card.scope().isEmpty()
                        || covered.computeIfAbsent(card.scope(), scope -> reason(scope, files))
                                .isPresent())
                .toList();
        if (reaching.isEmpty()) {
            return List.of();
        }
        float[] scores = Bm25.of(reaching.stream()
                        .map(card -> vocabulary.apply(card.words()))
                        .toList())
                .scores(vocabulary.apply(task));
        return IntStream.range(0, reaching.size())
                .filter(at -> scores[at] > 0
                        || reaching.get(at).golden()
                        || !reaching.get(at).scope().isEmpty())
                .mapToObj(at -> new Scored<>(
                        reaching.get(at),
                        scores[at] / (1 + scores[at]),
                        covered.getOrDefault(reaching.get(at).scope(), Optional.empty())
                                .orElse(scores[at] > 0 ? "shares words with the prompt" : "golden, with no scope")))
                .sorted(Comparator.comparing(
                                (Scored<RuleCard> rule) -> !rule.item().golden())
                        .thenComparing(rule -> !rule.item().meant())
                        .thenComparingDouble(rule -> -rule.score())
                        .thenComparingInt(rule -> -rule.item().scope().nearness()))
                .toList();
    }

    private static Optional<String> reason(Scope scope, List<String> files) {
        return scope.equals(Scope.EVERYWHERE)
                ? Optional.of("its scope is every file")
                : files.stream().filter(scope.admitting()).findFirst().map(path -> path + " is in its scope");
    }
}
