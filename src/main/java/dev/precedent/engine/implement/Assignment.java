package dev.precedent.engine.implement;

import dev.precedent.model.code.Symbol;
import dev.precedent.model.run.Need;
import dev.precedent.model.run.Trace;
import dev.precedent.prompt.Budget;
import dev.precedent.prompt.Identifiers;
import dev.precedent.prompt.Task;
import dev.precedent.prompt.Templates;
import java.util.List;
import java.util.function.Predicate;

/// What one attempt is to do, and whom it can ask.
///
/// @param named the files that the developer pinned or the task spells out, whether or not they exist or may be changed
/// @param found other files that bear on it, the likeliest first
/// @param spared the files that try the code, when the work is to make them pass
/// @param failure what is wrong with the code as it stands, or an empty string
/// @param soFar what an interrupted process had recorded of this attempt
public record Assignment(
        Task task,
        Need need,
        List<String> named,
        List<String> found,
        Predicate<String> spared,
        String failure,
        Trace soFar,
        Budget budget,
        Templates templates,
        ModelCalls model,
        ImplementAdvice advice) {

    /// The words by which the parts of a file are ranked.
    String about() {
        return task.text() + "\n" + failure;
    }

    /// Whether the task has a symbol's name as a word of its own.
    boolean spells(String name) {
        String bare = Symbol.bare(name);
        return task.text().contains(bare) && Identifiers.in(task.text()).anyMatch(bare::equals);
    }
}
