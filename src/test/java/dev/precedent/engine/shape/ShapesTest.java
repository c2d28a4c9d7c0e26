package dev.precedent.engine.shape;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.precedent.model.AgentId;
import dev.precedent.model.DecisionId;
import dev.precedent.model.PatternId;
import dev.precedent.model.ProjectId;
import dev.precedent.model.RunId;
import dev.precedent.model.knowledge.Curation;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.DecisionStatus;
import dev.precedent.model.knowledge.Evidence;
import dev.precedent.model.knowledge.LearnedPattern;
import dev.precedent.model.knowledge.Origin;
import dev.precedent.model.knowledge.Placement;
import dev.precedent.model.knowledge.Recall;
import dev.precedent.model.knowledge.Scored;
import dev.precedent.model.knowledge.Source;
import dev.precedent.model.knowledge.Statement;
import dev.precedent.model.run.CheckResult;
import dev.precedent.model.run.RecordedEvent;
import dev.precedent.model.run.Run;
import dev.precedent.model.run.RunEvent;
import dev.precedent.model.run.RunRequest;
import dev.precedent.model.run.RunSummary;
import dev.precedent.model.run.Trace;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ShapesTest {
    private static final Instant NOON = Instant.parse("2026-03-01T12:00:00Z");
    private static final ProjectId PROJECT = new ProjectId("shop");
    private static final RunId RUN = new RunId("r1");
    private static final AgentId THEME = new AgentId("theme-system-agent");

    @Test
    void aDecisionHasItsPromisedFieldsWithNullsWrittenOut() throws JsonProcessingException {
        assertHolds(DecisionShape.of(decision("d1", "8px")), """
                {"decisionId": "d1", "question": "Which radius?", "chosen": "8px", "reasoning": "", "confidence": 0.5,
                 "outcome": null, "usageCount": 0, "lastUsed": null, "routedToAgent": "theme-system-agent",
                 "golden": false, "cites": [], "supersededBy": null, "status": "active",
                 "source": {"kind": "person", "ref": null}, "createdAt": "2026-03-01T12:00:00Z"}
                """);
    }

    @Test
    void aRecalledEntryIsTheDecisionItselfWithAScore() throws JsonProcessingException {
        var recall = new Recall(List.of(new Scored<>(decision("d1", "8px"), 0.75, "close")), List.of(), List.of());

        assertHolds(RecallShape.of(recall).follow().getFirst(), """
                {"decisionId": "d1", "chosen": "8px", "score": 0.75, "reason": "close"}
                """);
    }

    @Test
    void aPatternWithoutASnippetLeavesTheFieldOut() throws JsonProcessingException {
        var pattern = new LearnedPattern(
                new PatternId("p1"), PROJECT, THEME, "Tokens", "Use them", null, List.of(), 4, 3, false, true);

        assertHolds(PatternShape.of(pattern), """
                {"patternId": "p1", "name": "Tokens", "description": "Use them", "frequency": 4, "successRate": 0.75}
                """);
        assertThat(Json.write(PatternShape.of(pattern))).doesNotContain("codeSnippet");
    }

    @Test
    void aRunListsItsAgentsInSpawnOrderAndOnlyTheLastAttemptsChecks() {
        RunShape run = RunShape.of(run(
                List.of(),
                event(AgentId.ORCHESTRATOR, new RunEvent.Started("model", "base")),
                event(THEME, new RunEvent.Spawned(1, "")),
                event(AgentId.IMPLEMENT, new RunEvent.Spawned(1, "")),
                event(AgentId.IMPLEMENT, new RunEvent.Edited(1, "first")),
                event(AgentId.VERIFY, new RunEvent.Spawned(1, "")),
                event(AgentId.VERIFY, checked(1, 7)),
                event(AgentId.IMPLEMENT, new RunEvent.Spawned(2, "")),
                event(AgentId.IMPLEMENT, new RunEvent.Edited(2, "second")),
                event(AgentId.VERIFY, checked(2, 0))));

        assertThat(run.agents())
                .extracting(RunShape.Agent::agentId)
                .containsExactly(THEME, AgentId.IMPLEMENT, AgentId.VERIFY);
        assertThat(run.checks()).extracting(RunShape.Check::exitCode).containsExactly(0);
        assertThat(run.diff()).isEqualTo("second");
    }

    @Test
    void aFollowedPrecedentCountsAsCitedByTheRun() {
        Decision precedent = decision("d1", "8px");
        var followed = new RunEvent.Decided(
                precedent.decisionId(), precedent.statement(), 0.5, List.of(new DecisionId("d2")), true);

        RunShape run =
                RunShape.of(run(List.of(precedent), event(THEME, new RunEvent.Spawned(1, "")), event(THEME, followed)));

        assertThat(run.decisions().getFirst().cites())
                .extracting(DecisionId::value)
                .containsExactly("d1", "d2");
    }

    @Test
    void controlsAreEscapedAndReadBackUnchanged() throws JsonProcessingException {
        String text = "é\\"
                + IntStream.of(0x1B, '\n', 0x7F, 0x85, 0x9B, 0x2028, 0x202E)
                        .mapToObj(Character::toString)
                        .collect(joining());

        String json = Json.write(List.of(text));

        assertThat(json).matches("[ -~é]+");
        assertThat(new ObjectMapper().readTree(json).get(0).asText()).isEqualTo(text);
    }

    private static void assertHolds(Object shape, String fields) throws JsonProcessingException {
        var mapper = new ObjectMapper();
        JsonNode written = mapper.readTree(Json.write(shape));
        assertThat(written.properties()).containsAll(mapper.readTree(fields).properties());
    }

    private static Decision decision(String id, String chosen) {
        return new Decision(
                new DecisionId(id),
                new Statement("Which radius?", chosen, ""),
                new Origin(Source.PERSON, "tests", NOON, List.of(), List.of(), List.of()),
                new Placement(PROJECT, false, THEME, Placement.RoutedBy.PERSON),
                Curation.declared(DecisionStatus.ACTIVE),
                Evidence.none(0.5),
                1,
                NOON);
    }

    private static RunEvent checked(int attempt, int exitCode) {
        return new RunEvent.Checked(attempt, new CheckResult("make test", exitCode, "", 5, false), false);
    }

    private static RecordedEvent event(AgentId agent, RunEvent event) {
        return new RecordedEvent(RUN, 1, NOON, agent, event);
    }

    private static Run run(List<Decision> decisions, RecordedEvent... events) {
        return new Run(
                RunSummary.queued(RUN, PROJECT, RunRequest.of("Round it", "cli"), "tests", NOON),
                new Trace(List.of(events)),
                decisions);
    }
}
