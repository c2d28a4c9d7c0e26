package dev.precedent.prompt;

import static java.util.Objects.requireNonNullElse;

import dev.precedent.model.AgentId;
import dev.precedent.model.DecisionId;
import dev.precedent.model.Words;
import dev.precedent.model.chat.Tokens;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Example;
import dev.precedent.model.knowledge.LearnedPattern;
import dev.precedent.model.knowledge.Recall;
import dev.precedent.model.knowledge.Scored;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/// What is known that bears on a task, as it is put to the model. Precedents stand word for word.
///
/// @param rules the precedents to follow, best first
/// @param avoid the decisions that failed
/// @param withheld the precedents to follow that there was no room for
/// @param leftOut what the budget had no room for, or what is about something else
public record Guidance(
        List<Scored<Decision>> rules,
        List<Scored<Decision>> avoid,
        List<Scored<LearnedPattern>> patterns,
        List<Scored<Decision>> withheld,
        List<String> leftOut) {
    private static final int MOST_RULES = 3;
    private static final int MOST_TO_AVOID = 2;

    /// The best few of what was recalled. Golden and binding rules, and the best, need only fit the model's context.
    public static Guidance within(Recall recall, Budget budget, List<DecisionId> binding) {
        var rules = new ArrayList<Scored<Decision>>();
        var avoid = new ArrayList<Scored<Decision>>();
        var leftOut = new ArrayList<String>();
        int spent = 0;
        for (Scored<Decision> rule : recall.follow()) {
            int cost = Tokens.estimate(rule.item().statement().chosen());
            boolean fits = (rule.item().golden() || binding.contains(rule.item().decisionId()) || rules.isEmpty())
                    ? spent + cost <= budget.context() / 5
                    : spent + cost <= budget.rules() && rules.size() < MOST_RULES;
            if (fits) {
                rules.add(rule);
                spent += cost;
            } else {
                leftOut.add(named("precedent", rule));
            }
        }
        for (Scored<Decision> failed : recall.avoid()) {
            // Its correction says the same, without showing a small model the wrong code to copy.
            if (rules.stream().anyMatch(rule -> failed.item().failedBecauseOf(rule.item()))) {
                continue;
            }
            int cost = Tokens.estimate(warning(failed.item()));
            if (spent + cost <= budget.rules() && avoid.size() < MOST_TO_AVOID) {
                avoid.add(failed);
                spent += cost;
            } else {
                leftOut.add(named("warning", failed));
            }
        }
        return new Guidance(
                rules,
                avoid,
                recall.patterns().stream().limit(1).toList(),
                recall.follow().stream().filter(rule -> !rules.contains(rule)).toList(),
                leftOut);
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

    /// With only some of its rules.
    public Guidance only(Predicate<Decision> which) {
        return new Guidance(
                rules.stream().filter(rule -> which.test(rule.item())).toList(), avoid, patterns, withheld, leftOut);
    }

    /// The same, saying that the others were left out.
    public Guidance leavingOutAllBut(Predicate<Decision> which) {
        Stream<String> others =
                rules.stream().filter(rule -> !which.test(rule.item())).map(rule -> named("precedent", rule));
        return new Guidance(
                only(which).rules,
                avoid,
                patterns,
                withheld,
                Stream.concat(leftOut.stream(), others).toList());
    }

    public List<DecisionId> cites() {
        return rules.stream().map(rule -> rule.item().decisionId()).toList();
    }

    /// The accepted change that shows the best rule at work. Beside a person's rule, a run's might show the opposite.
    Optional<Example> example() {
        return rules.stream()
                .filter(rule -> rule.item().isTaught() || bindingTexts().isEmpty())
                .flatMap(rule -> Stream.ofNullable(rule.item().evidence().example()))
                .findFirst();
    }

    public List<String> ruleTexts() {
        return texts(_ -> true);
    }

    /// What people laid down. A small model obeys a rule even where it does not fit, so only these are put as rules.
    public List<String> bindingTexts() {
        return texts(Decision::isTaught);
    }

    /// What earlier runs found, which is put as advice.
    List<String> foundTexts() {
        return texts(rule -> !rule.isTaught());
    }

    private List<String> texts(Predicate<Decision> which) {
        return rules.stream()
                .map(Scored::item)
                .filter(which)
                .map(rule -> rule.statement().chosen())
                .toList();
    }

    List<String> warningTexts() {
        return avoid.stream().map(failed -> warning(failed.item())).toList();
    }

    List<String> patternTexts() {
        return patterns.stream().map(pattern -> pattern.item().description()).toList();
    }

    private static String named(String kind, Scored<Decision> precedent) {
        return "The %s “%s”"
                .formatted(kind, Words.shorten(precedent.item().statement().chosen(), 60));
    }

    private static String warning(Decision failed) {
        return "%s (%s)"
                .formatted(
                        failed.statement().chosen(),
                        Words.shorten(requireNonNullElse(failed.evidence().avoidBecause(), "it failed"), 160));
    }
}
