package dev.precedent.engine.implement;

import dev.precedent.model.chat.ToolSpec;
import dev.precedent.model.run.Exit;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/// Watches a tool loop for the signs that it is getting nowhere.
final class StallWatch {
    private static final int MOST_REPEATS = 3;
    private static final int MOST_MISTAKES_IN_A_ROW = 6;

    private record Call(ToolSpec tool, Map<String, String> arguments, int changesBefore) {}

    private final Map<Call, Integer> made = new HashMap<>();
    private int changes;
    private int mostRepeats;
    private int mistakes;

    /// Notes a call, and returns whether it was made before. Looking again after a change is no repeat, but making
    /// the same change again is, since that is how a model goes round in circles.
    boolean repeats(ToolSpec tool, Map<String, String> arguments) {
        boolean changing = Tools.changes(tool);
        int repeats = made.merge(new Call(tool, arguments, changing ? 0 : changes), 1, Integer::sum) - 1;
        mostRepeats = Math.max(mostRepeats, repeats);
        return repeats > 0;
    }

    void changed() {
        changes++;
    }

    /// @param useful whether any call of the turn was done
    void turnEnded(boolean useful) {
        mistakes = useful ? 0 : mistakes + 1;
    }

    Optional<Exit> exit() {
        return mostRepeats >= MOST_REPEATS
                ? Optional.of(Exit.REPEATING)
                : mistakes >= MOST_MISTAKES_IN_A_ROW ? Optional.of(Exit.MISTAKES) : Optional.empty();
    }
}
