package dev.precedent.ui.state;

import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Evidence;

/// How the uses of an agent's decisions turned out.
public record Tally(int successes, int judged) {
    public static final Tally NONE = new Tally(0, 0);

    static Tally of(Decision decision) {
        Evidence evidence = decision.evidence();
        return decision.isRated() ? new Tally(evidence.successes(), evidence.successes() + evidence.failures()) : NONE;
    }

    Tally plus(Tally other) {
        return new Tally(successes + other.successes, judged + other.judged);
    }

    Tally negated() {
        return new Tally(-successes, -judged);
    }
}
