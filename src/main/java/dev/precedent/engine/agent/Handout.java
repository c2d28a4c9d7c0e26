package dev.precedent.engine.agent;

import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Scored;
import dev.precedent.prompt.Guidance;
import java.util.List;
import java.util.Optional;

/// What an eval hands a run in place of memory. Every other run gets [#NONE].
///
/// @param rules put to Implement alone, where and as precedents would be
/// @param files taken as if the task had named them
public record Handout(List<Scored<Decision>> rules, List<String> files) {
    public static final Handout NONE = new Handout(List.of(), List.of());

    Optional<Guidance> guidance() {
        return rules.isEmpty()
                ? Optional.empty()
                : Optional.of(new Guidance(rules, List.of(), List.of(), List.of(), List.of()));
    }
}
