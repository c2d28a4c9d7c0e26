package dev.precedent.model.knowledge;

import dev.precedent.model.Id;
import java.util.List;
import java.util.stream.Stream;

/// A project's knowledge at one moment: the facts from which all evidence follows.
public record Memories(List<Embedded> decisions, List<Use> uses, List<Outcome> outcomes) {
    /// The same for the same knowledge.
    public String fingerprint() {
        Stream<String> said = decisions.stream()
                .map(Embedded::decision)
                .map(decision -> decision.statement() + " " + decision.curation() + " " + decision.agent());
        return Id.derivedValue(Stream.of(said, uses.stream(), outcomes.stream())
                .flatMap(facts -> facts.map(String::valueOf))
                .sorted()
                .toArray(String[]::new));
    }
}
