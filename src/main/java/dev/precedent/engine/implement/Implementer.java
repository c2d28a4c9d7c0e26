package dev.precedent.engine.implement;

import dev.precedent.model.run.Exit;
import java.util.List;

/// One way for a model to work at the workbench.
public interface Implementer {
    /// Makes one attempt, or goes on with one that was interrupted.
    Report implement(Assignment work, Workbench bench);

    /// How an attempt ended.
    ///
    /// @param left what is not done
    /// @param words what the model said at the end, such as why nothing had to change
    record Report(Exit exit, List<String> left, String words) {}
}
