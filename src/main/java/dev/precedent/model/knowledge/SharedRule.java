package dev.precedent.model.knowledge;

import dev.precedent.model.DecisionId;
import dev.precedent.model.Id;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/// A rule as a rules file holds it: what people said, without what happened to it in any one store.
///
/// @param id null for one that was written by hand
public record SharedRule(
        @Nullable DecisionId id,
        Statement statement,
        Scope scope,
        Samples samples,
        @Nullable Guard guard,
        boolean golden) {
    /// Where a repository keeps its own.
    public static final String FILE = ".precedent/rules.yaml";

    /// A correction goes without its question, which is only the task that it was made on.
    public static SharedRule of(Decision decision) {
        Statement said = decision.statement();
        Curation curation = decision.curation();
        Guard guard = curation.guard();
        return new SharedRule(
                decision.decisionId(),
                decision.asRule().equals(said.chosen())
                        ? new Statement(said.chosen(), said.chosen(), said.reasoning())
                        : said,
                curation.scope(),
                curation.samples(),
                guard == null ? null : guard.with(Guard.Making.WRITTEN),
                curation.golden());
    }

    public DecisionId decisionId() {
        return id == null ? new DecisionId(Id.derivedValue("shared rule", statement.identity())) : id;
    }

    public SharedRule withId(@Nullable DecisionId value) {
        return new SharedRule(value, statement, scope, samples, guard, golden);
    }

    public SharedRule withoutExamples() {
        return new SharedRule(id, statement, scope, Samples.NONE, guard, golden);
    }

    public Optional<GuardedRule> guarded() {
        return Optional.ofNullable(guard)
                .map(its -> new GuardedRule(decisionId(), statement.inOneText(), scope, its, golden));
    }
}
