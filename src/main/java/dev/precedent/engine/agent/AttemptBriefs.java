package dev.precedent.engine.agent;

import dev.precedent.engine.implement.ImplementAdvice;
import dev.precedent.model.docs.Reading;
import dev.precedent.model.run.ImplementerKind;
import dev.precedent.prompt.Briefing;
import dev.precedent.prompt.Guidance;
import java.util.List;
import java.util.stream.Stream;

/// Briefs Implement through one attempt, asking the rulebook again for each file that it turns to.
///
/// @param files those that Research chose
record AttemptBriefs(Job job, Agent agent, Experts experts, RunRules rules, RecentCommits history, List<String> files)
        implements ImplementAdvice {
    /// The built-in guide is about writing code, and would only slow a plan down.
    @Override
    public Briefing onTheTask() {
        return briefing(
                Stream.concat(files.stream(), rules.correctedFiles().stream())
                        .distinct()
                        .toList(),
                agent.hasProjectDocs() || job.profile().implementer() == ImplementerKind.TOOLS);
    }

    @Override
    public Briefing on(String path) {
        experts.consultOwnersOf(List.of(path));
        return briefing(List.of(path), true);
    }

    private Briefing briefing(List<String> paths, boolean withDocs) {

        Guidance guidance = rules.on(paths);
        agent.offered(guidance);
        List<Reading> docs = withDocs ? agent.readAsStage(paths) : List.of();
        var brief = ImplementBrief.of(job, docs);
        return new Briefing(
                agent.definition().role(),
                docs,
                brief.passages(),
                history.messagesOf(paths),
                brief.houseRules(),
                brief.advice(),
                rules.steering(),
                guidance);
    }
}
