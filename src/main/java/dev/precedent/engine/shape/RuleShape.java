package dev.precedent.engine.shape;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.precedent.engine.api.Rules;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Scored;
import java.util.List;

/// A decision's fields, with whether it is among the rules that were asked for, and why.
public record RuleShape(@JsonUnwrapped DecisionShape decision, boolean applies, String reason) {
    public static List<RuleShape> listOf(List<Scored<Decision>> rules) {
        return rules.stream()
                .map(rule -> new RuleShape(DecisionShape.of(rule.item()), true, rule.reason()))
                .toList();
    }

    public static List<RuleShape> listOf(Rules.Why why) {
        return List.of(new RuleShape(DecisionShape.of(why.decision()), why.applies(), why.reason()));
    }
}
