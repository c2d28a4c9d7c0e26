package dev.precedent.model.knowledge;

import dev.precedent.model.AgentId;
import dev.precedent.model.DecisionId;
import dev.precedent.model.PatternId;
import dev.precedent.model.ProjectId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// What a cluster of successful decisions has in common.
///
/// @param members a bounded number of its decisions, oldest first
/// @param frequency how many judged uses its members have had
/// @param faded whether its members fail too often for it to be offered
/// @param namedByModel false while it still has the name that code gave it
public record LearnedPattern(
        PatternId patternId,
        ProjectId project,
        AgentId routedToAgent,
        String name,
        String description,
        @Nullable String codeSnippet,
        List<DecisionId> members,
        int frequency,
        int successes,
        boolean faded,
        boolean namedByModel) {
    public double successRate() {
        return frequency == 0 ? 0 : (double) successes / frequency;
    }

    /// With the model's name and description.
    public LearnedPattern named(String newName, String newDescription) {
        return new LearnedPattern(
                patternId,
                project,
                routedToAgent,
                newName,
                newDescription,
                codeSnippet,
                members,
                frequency,
                successes,
                faded,
                true);
    }

    public LearnedPattern withSnippet(@Nullable String snippet) {
        return new LearnedPattern(
                patternId,
                project,
                routedToAgent,
                name,
                description,
                snippet,
                members,
                frequency,
                successes,
                faded,
                namedByModel);
    }
}
