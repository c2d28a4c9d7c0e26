package dev.precedent.model.knowledge;

import java.util.List;

/// What the knowledge has to say about a text, best first. All three are empty when nothing is relevant.
public record Recall(
        List<Scored<Decision>> follow, List<Scored<Decision>> avoid, List<Scored<LearnedPattern>> patterns) {
    public static final Recall NOTHING = new Recall(List.of(), List.of(), List.of());
}
