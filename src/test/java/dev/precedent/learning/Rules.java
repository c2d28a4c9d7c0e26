package dev.precedent.learning;

import dev.precedent.learning.evidence.TrackRecord;
import dev.precedent.model.AgentId;
import dev.precedent.model.DecisionId;
import dev.precedent.model.ProjectId;
import dev.precedent.model.knowledge.Curation;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.DecisionStatus;
import dev.precedent.model.knowledge.Origin;
import dev.precedent.model.knowledge.Placement;
import dev.precedent.model.knowledge.Source;
import dev.precedent.model.knowledge.Statement;
import java.time.Instant;
import java.util.List;

/// Decisions for tests of the pure rules.
public final class Rules {
    public static final ProjectId PROJECT = new ProjectId("project");
    public static final AgentId THEME = new AgentId("theme-system-agent");

    private Rules() {}

    public static Decision byPerson(String question, String chosen) {
        return of(new Statement(question, chosen, ""), Source.PERSON, DecisionStatus.ACTIVE);
    }

    public static Decision byRun(String run, String question, String chosen) {
        return of(new Statement(question, chosen, ""), new Source(Source.Kind.RUN, run), DecisionStatus.PROPOSED);
    }

    private static Decision of(Statement statement, Source source, DecisionStatus status) {
        return new Decision(
                new DecisionId(statement.identity()),
                statement,
                new Origin(source, "tests", Instant.EPOCH, List.of(), List.of(), List.of()),
                new Placement(PROJECT, false, THEME, Placement.RoutedBy.MAKER),
                Curation.declared(status),
                TrackRecord.untried(source),
                1,
                Instant.EPOCH);
    }
}
