package dev.precedent.mongo;

import static dev.precedent.mongo.Samples.NOON;
import static dev.precedent.mongo.Samples.OURS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.precedent.model.AgentId;
import dev.precedent.model.DecisionId;
import dev.precedent.model.RunId;
import dev.precedent.model.chat.Message;
import dev.precedent.model.chat.ModelFacts;
import dev.precedent.model.chat.Prompt;
import dev.precedent.model.chat.Reply;
import dev.precedent.model.chat.ToolCall;
import dev.precedent.model.code.Dangling;
import dev.precedent.model.code.Occurrence;
import dev.precedent.model.docs.LineRange;
import dev.precedent.model.docs.Passage;
import dev.precedent.model.docs.Reading;
import dev.precedent.model.knowledge.Curation;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.DecisionStatus;
import dev.precedent.model.knowledge.Evidence;
import dev.precedent.model.knowledge.Guard;
import dev.precedent.model.knowledge.GuardViolation;
import dev.precedent.model.knowledge.Placement;
import dev.precedent.model.knowledge.Statement;
import dev.precedent.model.run.Action;
import dev.precedent.model.run.CheckResult;
import dev.precedent.model.run.Commit;
import dev.precedent.model.run.Exit;
import dev.precedent.model.run.FoundFile;
import dev.precedent.model.run.ImplementerKind;
import dev.precedent.model.run.Match;
import dev.precedent.model.run.ModelProfile;
import dev.precedent.model.run.Need;
import dev.precedent.model.run.RecordedEvent;
import dev.precedent.model.run.RunEvent;
import dev.precedent.model.run.RunStatus;
import java.util.List;
import org.bson.BsonDocument;
import org.bson.BsonValue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CodecsTest {
    private static final DecisionId ID = new DecisionId("d");
    private static final Decision DECISION = Samples.decision("d", OURS);
    private static final List<RunEvent> EVENTS = List.of(
            new RunEvent.Started("model", "tree"),
            new RunEvent.Continued(List.of("task"), List.of("a"), "diff"),
            new RunEvent.Profiled(new ModelProfile(new ModelFacts(7, 8192, true), ImplementerKind.TOOLS)),
            new RunEvent.Planned(List.of(AgentId.ARCHITECTURE), true, Need.BUG),
            new RunEvent.Withheld(List.of(new Match(Match.Kind.FOLLOW, "d", "t", 0.5, "close", false))),
            new RunEvent.Reported(new Statement("q", "c", "r")),
            new RunEvent.StepsPlanned(List.of(new Action(Action.Kind.RENAME, "a", "b", "c")), true),
            new RunEvent.Acted(Action.of(Action.Kind.DELETE, "a", ""), true, "1 file", "diff", List.of("mind")),
            new RunEvent.Exited(Exit.TURN_LIMIT, List.of("edit a")),
            new RunEvent.LeftDangling(new Dangling("b", "a", List.of(new Occurrence("c", 1, "b()")))),
            new RunEvent.Replied(new Reply("", 1, 2, 3, false, List.of(new ToolCall("finish", "{}")))),
            new RunEvent.Spawned(1, "asked"),
            new RunEvent.ContextLoaded(2, 1, List.of("a.md")),
            new RunEvent.Matched(new Match(Match.Kind.AVOID, "d", "t", 0.5, "close", true)),
            new RunEvent.DocRead(
                    new Reading(Samples.RECEIPT, List.of(new Passage("h", new LineRange(1, 2), "t", 1)), null)),
            new RunEvent.Thinking(
                    "it", new Prompt(List.of(Message.of(Message.Role.USER, "Task", "t")), "{}", 9, 0, 1, List.of())),
            new RunEvent.Streamed("a\0b"),
            new RunEvent.Replied(new Reply("t", 1, 2, 3, false)),
            new RunEvent.FilesFound(
                    List.of(new FoundFile("a", 1, "named", List.of(new Commit("h", "Ada", NOON, "s", "")))),
                    List.of("a")),
            new RunEvent.Decided(ID, DECISION.statement(), 0.5, List.of(ID), false),
            new RunEvent.Edited(1, "diff"),
            new RunEvent.EditRefused("a", "cut off"),
            new RunEvent.Checked(1, new CheckResult("make", 2, "out", 5, false), true),
            new RunEvent.GuardBroken(1, ID, "rule", new GuardViolation(Samples.GUARD, "a", 3, "#fff"), true),
            new RunEvent.Answered("yes"),
            new RunEvent.Noted("mind", true),
            new RunEvent.Completed(true),
            new RunEvent.Ended(RunStatus.VERIFIED, "done"));

    @Test
    void everyKindOfEventSurvivesStorage() {
        assertThat(EVENTS).<Class<?>>extracting(RunEvent::getClass).contains(RunEvent.class.getPermittedSubclasses());
        for (RunEvent event : EVENTS) {
            RecordedEvent recorded = Samples.event(new RunId("r"), 1, event);
            assertThat(Codecs.read(EventDocuments.write(recorded, OURS), RecordedEvent.class))
                    .isEqualTo(recorded);
        }
    }

    @Test
    void eventIsStoredWithBareIdsAndWords() {
        var recorded = Samples.event(
                new RunId("r"),
                7,
                new RunEvent.GuardBroken(
                        1,
                        ID,
                        "rule",
                        new GuardViolation(new Guard("*", Guard.Kind.REQUIRED, "x"), "a.b", 0, ""),
                        null));

        assertThat(EventDocuments.write(recorded, OURS)).isEqualTo(BsonDocument.parse("""
                {_id: 'r/7', project: 'ours', runId: 'r', sequence: 7, at: {$date: '2026-03-01T12:00:00.123Z'},
                 agent: 'implement',
                 event: {type: 'guard-broken', attempt: 1, decisionId: 'd', rule: 'rule',
                         violation: {guard: {glob: '*', kind: 'required', pattern: 'x', reads: 'lines', unless: [],
                                             making: {drawn: false}},
                                     path: 'a.b', line: 0, text: ''}}}
                """));
    }

    @Test
    void eventOfAnUnknownTypeIsUnreadable() {
        BsonDocument document = Codecs.write(Samples.event(new RunId("r"), 1, new RunEvent.Completed(true)));
        document.put("event", BsonDocument.parse("{type: 'invented-later'}"));

        assertThat(Codecs.tryRead(document, RecordedEvent.class)).isEmpty();
    }

    @Test
    void decisionIsStoredFlatAndComesBackEqual() {
        BsonDocument document = Samples.stored(DECISION);

        assertThat(document.keySet())
                .containsExactlyInAnyOrder(
                        "decisionId",
                        "question",
                        "chosen",
                        "reasoning",
                        "project",
                        "catches",
                        "allProjects",
                        "routedToAgent",
                        "routedBy",
                        "confidence",
                        "outcome",
                        "successes",
                        "failures",
                        "backed",
                        "avoidBecause",
                        "usageCount",
                        "lastUsed",
                        "example",
                        "declaredStatus",
                        "golden",
                        "nominated",
                        "scope",
                        "samples",
                        "report",
                        "guard",
                        "supersededBy",
                        "deleted",
                        "source",
                        "author",
                        "createdAt",
                        "files",
                        "cites",
                        "receipts",
                        "status",
                        "identity",
                        "version",
                        "updatedAt",
                        "embeddingModel",
                        "vector");
        assertThat(document.getString("status").getValue()).isEqualTo("active");
        assertThat(DecisionDocuments.read(document)).contains(DECISION);
        assertThat(DecisionDocuments.awaitsAdoption(document)).isFalse();
    }

    @Test
    void absentPartsOfADecisionAreWrittenAsNullsSoThatAnUpdateClearsThem() {
        Decision bare = DECISION.with(Evidence.none(0.5))
                .with(Curation.declared(DecisionStatus.ACTIVE))
                .with(new Placement(null, true, AgentId.VERIFY, Placement.RoutedBy.MAKER));
        Decision full = DECISION.with(DECISION.curation().withSupersededBy(ID));

        assertThat(DecisionDocuments.write(bare).keySet())
                .isEqualTo(DecisionDocuments.write(full).keySet());
        assertThat(DecisionDocuments.read(DecisionDocuments.write(bare))).contains(bare);
    }

    @Test
    void noDamageToAnyFieldOfADecisionMakesAReaderThrow() {
        List<BsonValue> damage = BsonDocument.parse("""
                {values: [null, 1, 1.5, {$numberLong: '9999999999'}, 'text', true, [], [null], [1], [{}], {}, {kind: 1},
                          {$binary: {base64: 'AA==', subType: '00'}}, {$binary: {base64: 'JwAA', subType: '09'}}]}
                """).getArray("values");

        for (String field : Samples.stored(DECISION).keySet()) {
            BsonDocument document = Samples.stored(DECISION);
            for (BsonValue value : damage) {
                document.put(field, value);
                assertThatCode(() -> {
                            DecisionDocuments.read(document).ifPresent(DecisionDocuments::write);
                            DecisionDocuments.embedding(document);
                            DecisionDocuments.awaitsAdoption(document);
                        })
                        .as("%s: %s", field, value)
                        .doesNotThrowAnyException();
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"decisionId", "version", "chosen", "golden", "routedToAgent", "cites", "embeddingModel"})
    void decisionThatLacksAFieldAwaitsAdoption(String field) {
        BsonDocument document = Samples.stored(DECISION);
        document.remove(field);

        assertThat(DecisionDocuments.awaitsAdoption(document)).isTrue();
    }
}
