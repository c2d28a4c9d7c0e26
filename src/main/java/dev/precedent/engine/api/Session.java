package dev.precedent.engine.api;

import dev.precedent.model.code.Parsers;
import dev.precedent.model.project.Project;

/// The use cases of one open project.
public record Session(
        ProjectSettings settings,
        Projects projects,
        Runs runs,
        Decisions decisions,
        Verdicts verdicts,
        Reviews reviews,
        Recaller recaller,
        Rules rules,
        Agents agents,
        Briefs briefs,
        Transfers transfers,
        Checker checker,
        Hooks hooks,
        Chores chores,
        Parsers parsers,
        Live live) {
    public Project project() {
        return settings.project();
    }
}
