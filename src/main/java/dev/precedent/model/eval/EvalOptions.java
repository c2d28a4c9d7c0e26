package dev.precedent.model.eval;

import dev.precedent.model.PrecedentException;
import java.util.List;

/// How to run a suite.
///
/// @param fresh whether to run again the trials that have a result
/// @param reuseReplies whether a request that the model has answered before is answered from disk
public record EvalOptions(CaseFilter filter, List<Arm> arms, int seed, boolean fresh, boolean reuseReplies) {
    public EvalOptions {
        arms = arms.stream().distinct().sorted().toList();
        if (arms.isEmpty()) {
            throw PrecedentException.badInput("Name at least one arm: none, similar, full or ceiling.");
        }
    }
}
