package dev.precedent.model.turn;

import static java.util.Objects.requireNonNullElse;

import dev.precedent.model.DecisionId;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Guard;
import dev.precedent.model.knowledge.Scope;
import dev.precedent.model.knowledge.SharedRule;
import dev.precedent.model.knowledge.Source;
import java.util.List;
import java.util.Optional;

/// A rule as a hook hands it out, with no database to ask.
///
/// @param source the rules file that it is an instruction of, or an empty string
public record RuleCard(
        DecisionId decisionId,
        String words,
        String example,
        Scope scope,
        boolean golden,
        boolean meant,
        String source) {
    /// Nothing for a decision that only recall could find, which needs the database.
    public static Optional<RuleCard> of(Decision rule) {
        Source source = rule.origin().source();
        return Optional.of(new RuleCard(
                        rule.decisionId(),
                        rule.asRule(),
                        rule.curation().samples().good().stream().findFirst().orElse(""),
                        rule.scope(),
                        rule.golden(),
                        rule.isMeant(),
                        source.isInstruction() ? requireNonNullElse(source.ref(), "") : ""))
                .filter(card -> rule.isInForce() && (card.meant || !card.scope.isEmpty()));
    }

    public static RuleCard of(SharedRule rule) {
        Guard guard = rule.guard();
        return new RuleCard(
                rule.decisionId(),
                rule.statement().inOneText(),
                rule.samples().good().stream().findFirst().orElse(""),
                rule.scope().or(guard == null ? Scope.NONE : Scope.of(List.of(guard.glob()))),
                rule.golden(),
                true,
                "");
    }
}
