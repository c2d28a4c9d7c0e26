package dev.precedent.engine.transfer;

import dev.precedent.model.knowledge.Instruction;
import dev.precedent.model.knowledge.Scope;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// A rules file or a style guide, as it is now.
///
/// @param contentHash of its text; empty if it is gone
/// @param scope where it says that its instructions hold; null for a style guide, which does not say
public record Guide(
        String path, String contentHash, @Nullable Scope scope, List<Instruction> instructions) {
    public static final int MOST_INSTRUCTIONS = 2_000;
}
