package dev.precedent.prompt;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.precedent.model.AgentId;
import dev.precedent.model.DecisionId;
import dev.precedent.model.Words;
import dev.precedent.model.chat.Tokens;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Example;
import dev.precedent.model.knowledge.LearnedPattern;
import dev.precedent.model.knowledge.Recall;
import dev.precedent.model.knowledge.Scored;
import dev.precedent.model.knowledge.Source;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/// The rulebook's answer, fitted to a budget. Precedents stand word for word, whole or not at all.
///
/// @param rules the precedents to follow, best first
/// @param avoid the decisions that failed
/// @param withheld the precedents to follow that there was no room for
/// @param leftOut all that there was no room for, in words for a person
public record Guidance(
        List<Scored<Decision>> rules,
        List<Scored<Decision>> avoid,
        List<Scored<LearnedPattern>> patterns,
        List<Scored<Decision>> withheld,
        List<String> leftOut) {

    private static final int MOST_NAMED = 20;

    /// Takes what fits, best first.
    ///
    /// @param tokens what the precedents, warnings and patterns may cost together
    /// @param reserve what the golden and held rules, and the best of the others, may cost besides
    public static Guidance within(Recall answer, Set<DecisionId> held, int tokens, int reserve) {
        return within(answer, held, tokens, reserve, _ -> "");
    }

    /// Likewise, for a reader that is sent more of each decision than its rule.
    public static Guidance within(
            Recall answer, Set<DecisionId> held, int tokens, int reserve, Function<Decision, String> alsoSent) {
        var purse = new Purse(tokens);
        var reserved = new Purse(reserve);
        var rules = new ArrayList<Scored<Decision>>();
        var withheld = new ArrayList<Scored<Decision>>();
        boolean best = true;
        for (Scored<Decision> rule : answer.follow()) {
            boolean binding = rule.item().golden() || held.contains(rule.item().decisionId());
            String text = text(rule.item()) + alsoSent.apply(rule.item());
            boolean fits = ((binding || best) && reserved.take(text)) || purse.take(text);
            (fits ? rules : withheld).add(rule);
            best &= binding;
        }
        List<Scored<Decision>> avoid = answer.avoid().stream()
                .filter(failed -> purse.take(warning(failed.item()) + alsoSent.apply(failed.item())))
                .toList();
        List<Scored<LearnedPattern>> patterns = answer.patterns().stream()
                .filter(pattern -> purse.take(pattern.item().description()))
                .toList();
        return new Guidance(rules, avoid, patterns, withheld, named(purse.refused));
    }

    /// What it costs to send.
    public int tokens() {
        return Stream.of(ruleTexts(), warningTexts(), patternTexts())
                .flatMap(List::stream)
                .mapToInt(Tokens::estimate)
                .sum();
    }

    /// The part of it that is the knowledge of some agents.
    public Guidance shareOf(Predicate<AgentId> whose) {
        return new Guidance(
                rules.stream().filter(rule -> whose.test(rule.item().agent())).toList(),
                avoid.stream()
                        .filter(failed -> whose.test(failed.item().agent()))
                        .toList(),
                patterns.stream()
                        .filter(pattern -> whose.test(pattern.item().routedToAgent()))
                        .toList(),
                withheld,
                leftOut);
    }

    /// The accepted change that shows the rule that is most like the task at work. Another's would be copied where it
    /// does not belong, and beside a person's rule, a run's might show the opposite.
    Optional<Example> example() {
        return rules.stream()
                .filter(rule -> isLaidDown(rule.item()) || bindingTexts().isEmpty())
                .max(Comparator.comparingDouble(Scored::score))
                .map(rule -> rule.item().evidence().example());
    }

    public List<String> ruleTexts() {
        return texts(_ -> true);
    }

    /// What people laid down. A small model obeys a rule even where it does not fit, so only these are put as rules.
    public List<String> bindingTexts() {
        return texts(Guidance::isLaidDown);
    }

    /// What earlier runs found, and the imported records that only resemble the task, which is put as advice.
    List<String> foundTexts() {
        return texts(rule -> !isLaidDown(rule));
    }

    List<String> warningTexts() {
        return avoid.stream().map(failed -> warning(failed.item())).toList();
    }

    List<String> patternTexts() {
        return patterns.stream().map(pattern -> pattern.item().description()).toList();
    }

    private List<String> texts(Predicate<Decision> which) {
        return rules.stream()
                .map(Scored::item)
                .filter(which)
                .map(Guidance::text)
                .toList();
    }

    /// Nobody has said of an imported record where it holds, until it has a scope or has worked somewhere.
    private static boolean isLaidDown(Decision rule) {
        Source source = rule.origin().source();
        boolean record = source.kind() == Source.Kind.IMPORT && !source.isInstruction();
        return rule.isMeant()
                || (rule.isTaught()
                        && (!record
                                || !rule.scope().isEmpty()
                                || rule.evidence().backed()));
    }

    /// With a good example, and never a bad one, which a small model would copy.
    private static String text(Decision rule) {
        return rule.asRule()
                + rule.curation().samples().good().stream()
                        .limit(1)
                        .map("\nFor example: "::concat)
                        .collect(joining());
    }

    private static String warning(Decision failed) {
        return "%s (%s)"
                .formatted(
                        failed.statement().chosen(),
                        Words.shorten(requireNonNullElse(failed.evidence().avoidBecause(), "it failed"), 160));
    }

    private static List<String> named(List<String> texts) {
        return Stream.concat(
                        texts.stream().limit(MOST_NAMED).map(text -> Words.shorten(text, 80)),
                        Stream.of(texts.size() - MOST_NAMED)
                                .filter(more -> more > 0)
                                .map("and %d more"::formatted))
                .toList();
    }

    private static final class Purse {
        private final List<String> refused = new ArrayList<>();
        private int left;

        Purse(int tokens) {
            left = tokens;
        }

        boolean take(String text) {
            int cost = Tokens.estimate(text);
            boolean fits = cost <= left;
            if (fits) {
                left -= cost;
            } else {
                refused.add(text);
            }
            return fits;
        }
    }
}
