package dev.precedent.server.mcp;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.precedent.engine.api.Decisions;
import dev.precedent.engine.api.Live;
import dev.precedent.engine.api.Reviews;
import dev.precedent.model.AgentId;
import dev.precedent.model.DecisionId;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.DecisionStatus;
import dev.precedent.model.knowledge.ReviewItem;
import dev.precedent.model.knowledge.Source;
import dev.precedent.model.knowledge.Statement;
import dev.precedent.model.live.Activity;
import dev.precedent.model.live.Change;
import dev.precedent.model.live.Following;
import dev.precedent.testing.ScriptedReply;
import dev.precedent.testing.TestApp;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ToolsTest {
    private static final Map<String, String> CENTS =
            Map.of("question", "How are prices stored?", "chosen", "As whole cents");

    private TestApp app;
    private Editor editor;

    @BeforeEach
    void connect(@TempDir Path scratch) throws IOException {
        app = new TestApp(scratch);
        editor = new Editor(app.precedent(), app.repo.root()).initialize();
    }

    @AfterEach
    void leave() throws IOException {
        try (var _ = app) {
            editor.close();
        }
    }

    @Test
    void theToolsSayWhichOnlyReadAndAreAllInTheReference() throws IOException {
        Map<String, JsonNode> tools = editor.tools();
        String reference = Files.readString(Path.of("docs/mcp.md"));

        assertThat(tools.keySet().stream()
                        .collect(groupingBy(
                                name -> tools.get(name)
                                        .at("/annotations/readOnlyHint")
                                        .asBoolean(),
                                toSet())))
                .isEqualTo(Map.of(
                        true, Set.of("brief", "rules", "check", "recall", "get_run", "get_agent_knowledge"),
                        false, Set.of("record_decision", "run_task", "cancel_run", "report_outcome")));
        tools.forEach((name, tool) -> assertThat(reference)
                .contains("`" + name + "`")
                .contains(Stream.concat(
                                Stream.of(name),
                                tool.at("/inputSchema/properties")
                                        .propertyStream()
                                        .map(Map.Entry::getKey))
                        .toList()));
    }

    @Test
    void aBriefNeedsNoModelAndShowsAsTheClientsActivity() {
        golden("Which radius do rounded corners have?", "Rounded corners use $radius");
        var activity = new CopyOnWriteArrayList<Activity>();
        Live live = app.session().live();
        var topics = Set.of(Following.Topic.RUNS);
        try (var _ = live.follow(new Following(topics, live.now(topics)), (change, _) -> {
            if (change instanceof Change.ActivityAdded added) {
                activity.add(added.activity());
            }
        })) {
            JsonNode brief = editor.call("brief", Map.of("task", TestApp.TASK));

            assertThat(brief.at("/experts/0").asText()).isEqualTo("theme-system-agent");
            assertThat(brief.at("/precedents/0/golden").asBoolean()).isTrue();
            assertThat(brief.path("passages").toString()).contains("Rounded corners use `$radius`");
            assertThat(app.ollama.requests()).isEmpty();
            await().atMost(TestApp.PATIENCE).until(() -> !activity.isEmpty());
            assertThat(activity)
                    .extracting(Activity::client, Activity::action, Activity::detail)
                    .containsExactly(tuple(Editor.NAME, "brief", TestApp.TASK));
        }
    }

    @Test
    void whatAClientRecordsWaitsInReviewAndIsThenARuleForItsFiles() {
        var recorded = new HashMap<String, Object>(CENTS);
        recorded.putAll(Map.of("files", List.of("src/**"), "bad", List.of("price = 1.5")));
        Map<String, Object> paths = Map.of("paths", List.of("src/cart.js"));
        Reviews reviews = app.session().reviews();

        editor.call("record_decision", recorded);

        assertThat(editor.call("rules", paths).path("rules")).isEmpty();
        assertThat(reviews.open()).extracting(ReviewItem::kind).containsExactly(ReviewItem.Kind.PROPOSAL);

        reviews.accept(reviews.open().getFirst().reviewId());

        assertThat(editor.call("rules", paths).at("/rules/0/bad/0").asText()).isEqualTo("price = 1.5");
        assertThat(editor.call("brief", Map.of("task", "Sort it", "files", List.of("src/cart.js")))
                        .path("precedents"))
                .hasSize(1);
    }

    @Test
    void aClientCanNominateItsDecisionButNeitherProveNorPromoteIt() {
        var nominated = new HashMap<String, Object>(CENTS);
        nominated.put("nominate", true);
        String id = editor.call("record_decision", nominated).path("decisionId").asText();
        editor.call("report_outcome", Map.of("id", id, "success", true));

        Decision stored = app.session().decisions().get(new DecisionId(id));
        assertThat(stored.origin().source()).isEqualTo(new Source(Source.Kind.MCP, Editor.NAME));
        assertThat(stored.status()).isEqualTo(DecisionStatus.PROPOSED);
        assertThat(stored.curation().nominated()).isTrue();
        assertThat(editor.read("precedent://golden")).isEmpty();
        assertThat(editor.call("recall", Map.of("query", "How are prices stored?"))
                        .path("follow"))
                .isEmpty();
    }

    @Test
    void aReportedFailureIsRecalledAsAThingToAvoid() {
        app.agents.fill("chosen", "Use $radius").edit(TestApp.ROUNDED);
        String id = editor.call("run_task", Map.of("task", TestApp.TASK, "files", List.of(TestApp.BUTTON)))
                .path("runId")
                .asText();
        JsonNode run = await().atMost(TestApp.PATIENCE)
                .pollInSameThread()
                .until(
                        () -> editor.call("get_run", Map.of("runId", id, "waitSeconds", 3600)),
                        got -> !got.path("endedAt").isNull());

        assertThat(run.path("status").asText()).isEqualTo("verified");
        assertThat(run.at("/files/0").asText()).isEqualTo(TestApp.BUTTON);
        assertThat(run.path("client").asText()).isEqualTo(Editor.NAME);
        assertThat(run.path("diff").asText()).contains("+  border-radius: $radius;");
        assertThat(app.repo.read(TestApp.BUTTON)).isEqualTo(TestApp.ORIGINAL);

        JsonNode changed = editor.call("report_outcome", Map.of("id", id, "success", false, "note", "Use $radius-md"));

        assertThat(changed.findValuesAsText("chosen")).contains("Use $radius-md");
        assertThat(editor.call("recall", Map.of("query", TestApp.TASK))
                        .at("/avoid/0/avoidBecause")
                        .asText())
                .contains("Use $radius-md");
    }

    @Test
    void aWaitReportsProgressAndEndsAtItsBound() {
        String id = hangingRun();
        JsonNode reply = editor.ask("tools/call", awaiting(id, 2));

        assertThat(reply.at("/result/structuredContent/status").asText()).isIn("queued", "running");
        assertThat(progress()).isNotEmpty().isSorted().doesNotHaveDuplicates();
        assertThat(editor.call("cancel_run", Map.of("runId", id)).path("status").asText())
                .isEqualTo("cancelled");
    }

    @Test
    void aCancelledWaitGetsNoAnswerAndAWaitEndsWithTheInput() throws IOException {
        String id = hangingRun();
        int cancelled = editor.send("tools/call", awaiting(id, 45));
        await().atMost(TestApp.PATIENCE).until(() -> !progress().isEmpty());
        editor.tell("notifications/cancelled", Map.of("requestId", cancelled));
        int waiting = editor.send("tools/call", awaiting(id, 45));
        editor.close();

        assertThat(editor.replyTo(cancelled)).isEmpty();
        assertThat(editor.replyTo(waiting)
                        .orElseThrow()
                        .at("/result/structuredContent/runId")
                        .asText())
                .isEqualTo(id);
        assertThat(progress()).allMatch(seconds -> seconds < 30);
    }

    @Test
    void fiftyCallsThatAreSentJustBeforeTheInputClosesAreAllAnswered() throws IOException {
        List<Integer> ids = IntStream.range(0, 50)
                .mapToObj(n -> editor.send(
                        "tools/call",
                        n % 5 == 0
                                ? Map.of(
                                        "name",
                                        "record_decision",
                                        "arguments",
                                        Map.of("question", "Port " + n + "?", "chosen", "Closed"))
                                : Map.of("name", "recall", "arguments", Map.of("query", "prices " + n))))
                .toList();
        editor.close();

        assertThat(ids)
                .allSatisfy(id -> assertThat(editor.replyTo(id)
                                .orElseThrow()
                                .at("/result/structuredContent")
                                .isObject())
                        .isTrue());
        assertThat(app.session().decisions().list(Decisions.Filter.ALL, 0, 100)).hasSize(10);
    }

    @Test
    void aBadArgumentIsAResultThatNamesIt() {
        assertThat(editor.refusal("recall", Map.of())).contains("\"query\" is missing");
        assertThat(editor.refusal("brief", Map.of("task", " "))).contains("The task is empty");
        assertThat(editor.refusal("get_run", Map.of("runId", "nope"))).contains("no run \"nope\"");
        assertThat(editor.refusal("get_agent_knowledge", Map.of("agentId", "css")))
                .contains("theme-system-agent");
        assertThat(editor.refusal("record_decision", Map.of("question", "Q", "chosen", "C", "golden", true)))
                .contains("nominate");
        assertThat(editor.ask("tools/call", Map.of("name", "promote"))
                        .at("/error/code")
                        .asInt())
                .isEqualTo(-32602);
    }

    @Test
    void knowledgeComesInPagesAndAsResources() {
        golden("Which colour do links have?", "The accent");
        golden("Which colour does text have?", "The foreground");

        JsonNode page = editor.call("get_agent_knowledge", Map.of("agentId", "theme-system-agent", "offset", 1));

        assertThat(page.path("totalDecisions").asInt()).isEqualTo(2);
        assertThat(page.findValuesAsText("chosen")).containsExactly("The accent");
        assertThat(editor.ask("resources/list", Map.of()).findValuesAsText("uri"))
                .contains("precedent://golden", "precedent://agents", "precedent://agents/theme-system-agent");
        assertThat(editor.read("precedent://golden").findValuesAsText("chosen"))
                .containsExactly("The foreground", "The accent");
        assertThat(editor.read("precedent://agents/theme-system-agent").path("decisions"))
                .hasSize(2);
        assertThat(editor.read("precedent://agents").findValuesAsText("agentId"))
                .contains("api-agent");
        assertThat(editor.ask("resources/read", Map.of("uri", "precedent://agents/css"))
                        .at("/error/code")
                        .asInt())
                .isEqualTo(-32002);
    }

    private void golden(String question, String chosen) {
        app.session()
                .decisions()
                .record(new Decisions.NewDecision(
                        new Statement(question, chosen, ""),
                        Source.PERSON,
                        new AgentId("theme-system-agent"),
                        true,
                        null,
                        List.of()));
    }

    private String hangingRun() {
        app.agents.edit(ScriptedReply.hangs());
        return editor.call("run_task", Map.of("task", TestApp.TASK))
                .path("runId")
                .asText();
    }

    private static Map<String, Object> awaiting(String run, int seconds) {
        return Map.of(
                "name",
                "get_run",
                "arguments",
                Map.of("runId", run, "waitSeconds", seconds),
                "_meta",
                Map.of("progressToken", "wait"));
    }

    private List<Double> progress() {
        return editor.heard.stream()
                .filter(message -> message.at("/params/progressToken").asText().equals("wait"))
                .map(message -> message.at("/params/progress").asDouble())
                .toList();
    }
}
