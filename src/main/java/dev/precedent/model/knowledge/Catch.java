package dev.precedent.model.knowledge;

import dev.precedent.model.DecisionId;
import dev.precedent.model.Id;

/// A line that a guard flagged outside any run.
///
/// @param key the same whenever that line is flagged again
public record Catch(DecisionId decisionId, String key) {
    public static Catch of(Judgement.Breach breach) {
        GuardViolation where = breach.where();
        DecisionId rule = breach.rule().decisionId();
        return new Catch(
                rule, Id.derivedValue(rule.value(), where.path(), where.text().strip()));
    }
}
