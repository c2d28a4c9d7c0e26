package dev.precedent.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.precedent.testing.TestApp;
import dev.precedent.testing.TestRepo;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.Files;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class KnowledgeCommandsTest extends CommandTest {
    private static final String QUESTION = "How are prices stored?";
    private static final String CENTS = "As whole cents";

    @Test
    void eachCurationCommandChangesWhatItNamesAndLeavesAHistory() {
        String id = decide(QUESTION, "As floats", "--agent", "state-agent").substring(0, 6);

        assertThat(field("chosen", "edit", id, "--chosen", CENTS)).isEqualTo(CENTS);
        assertThat(field("golden", "promote", id)).isEqualTo("true");
        assertThat(field("guard/kind", "guard", id, "--files", "*.js", "--forbid", "parseFloat"))
                .isEqualTo("forbidden");
        assertThat(field("guard/kind", "guard", id, "--require", "cents")).isEqualTo("required");
        assertThat(field("guard", "guard", id, "--remove")).isEqualTo("null");
        assertThat(field("golden", "demote", id)).isEqualTo("false");
        assertThat(field("routedToAgent", "reroute", id, "api-agent")).isEqualTo("api-agent");
        assertThat(field("allProjects", "widen", id)).isEqualTo("true");
        assertThat(field("allProjects", "narrow", id)).isEqualTo("false");
        assertThat(field("status", "delete", id)).isEqualTo("retired");
        assertThat(field("status", "restore", id)).isEqualTo("active");
        assertThat(shell.json("decisions", "show", id).get("history")).hasSize(11);
        assertThat(shell.text("decisions", "show", id)).contains(CENTS, "chosen was: As floats");
    }

    @Test
    void mendingAFailedDecisionSaysHowToHaveItFollowed() {
        String id = decide(QUESTION, "As floats").substring(0, 8);
        shell.json("outcome", id, "failed");

        assertThat(shell.text("decisions", "edit", id, "--chosen", CENTS)).contains("outcome " + id + " worked");
        shell.json("outcome", id, "worked");

        assertThat(each(shell.json("decisions", "show", id).get("verdicts"), "author"))
                .containsExactly(TestRepo.AUTHOR);
        assertThat(each(shell.json("recall", QUESTION).get("follow"), "chosen")).containsExactly(CENTS);
    }

    @Test
    void theListHoldsEveryStatusUnlessFiltered() {
        String floats = decide(QUESTION, "As floats");
        String cents = decide(QUESTION, CENTS, "--supersedes", floats, "--golden", "--agent", "state-agent");
        String strings = decide(QUESTION, "As strings");
        String pennies = decide(QUESTION, "As pennies");

        assertThat(field("supersededBy", "supersede", strings, cents)).isEqualTo(cents);
        assertThat(field("decisionId", "merge", pennies, cents)).isEqualTo(cents);
        assertThat(listed()).containsExactly(pennies, strings, cents, floats);
        assertThat(listed("--status", "active")).containsExactly(cents);
        assertThat(listed("--golden", "--agent", "state-agent")).containsExactly(cents);
        assertThat(listed("--limit", "1")).containsExactly(pennies);
        assertThat(shell.text("decisions")).hasLineCount(5).contains("★ golden", "superseded");
    }

    @Test
    void anOptionsValueStaysTextWhateverItLooksLike() {
        String id = decide("run", "--no-verify is ${env:PATH} \"banned\"\nété", "--reasoning", "@docs/design.md");

        assertThat(field("question", "show", id)).isEqualTo("run");
        assertThat(field("chosen", "show", id)).isEqualTo("--no-verify is ${env:PATH} \"banned\"\nété");
        assertThat(field("reasoning", "show", id)).isEqualTo("@docs/design.md");
    }

    @Test
    void recallBriefAndAgentsShowWhatWasDecided() {
        decide("Which corners do buttons have?", "Rounded, with $radius", "--agent", "theme-system-agent");
        decide("Which corners do cards have?", "Rounded, like buttons", "--agent", "component-agent");

        assertThat(shell.json("recall", "rounded", "button", "corners", "--limit", "1")
                        .get("follow"))
                .hasSize(1);
        assertThat(each(
                        shell.json("recall", "rounded corners", "--agent", "component-agent")
                                .get("follow"),
                        "chosen"))
                .containsExactly("Rounded, like buttons");
        assertThat(shell.text("recall", "button corners")).contains("Follow", "Rounded, with $radius");
        assertThat(shell.text("recall", "sourdough bread")).isEqualTo("Nothing relevant is known.\n");
        assertThat(shell.text("brief", TestApp.TASK))
                .contains("theme-system-agent", "Rounded, with $radius", "Rounded corners use `$radius`.");
        assertThat(shell.json("agents"))
                .hasSize(8)
                .allMatch(agent -> agent.has("totalDecisions") && !agent.has("decisions") && !agent.has("patterns"));
        assertThat(shell.json("agents", "theme-system-agent").fieldNames())
                .toIterable()
                .contains(
                        "agentId",
                        "domain",
                        "decisions",
                        "patterns",
                        "requiredDocs",
                        "totalDecisions",
                        "averageConfidence",
                        "successRate",
                        "lastUpdated");
        assertThat(shell.text("agents", "theme-system-agent")).contains("✓ docs/design.md", "Rounded, with $radius");
        assertThat(app.ollama.requests()).isEmpty();
    }

    @Test
    void recallAnswersEachLineBeforeTheNextIsSent() throws IOException {
        decide(QUESTION, CENTS);
        Pipe pipe = Pipe.open();
        var out = new ByteArrayOutputStream();
        Cli cli = shell.cli(Channels.newInputStream(pipe.source()), out, OutputStream.nullOutputStream());
        var status = CompletableFuture.supplyAsync(
                () -> cli.execute("recall", "--stdin", "--json"), Thread.ofVirtual()::start);

        try (OutputStream in = Channels.newOutputStream(pipe.sink())) {
            for (String line : List.of("storing prices\r\n", "\n", "  \n", "prices in cents\n")) {
                long before = out.toString(UTF_8).lines().count();
                in.write(line.getBytes(UTF_8));
                await().atMost(TestApp.PATIENCE)
                        .until(() -> out.toString(UTF_8).lines().count() > before);
            }
        }

        assertThat(status.join()).isZero();
        assertThat(out.toString(UTF_8).lines().map(Printed::parse))
                .extracting(answer -> answer.at("/follow/0/chosen").asText())
                .containsExactly(CENTS, "", "", CENTS);
    }

    @Test
    void aContradictionIsSettledFromTheReviewQueue() {
        String older = decide("Which border radius do buttons have?", "Use 8px");
        String newer = decide("Which border radius do buttons have?", "Use 4px");
        String item = shell.json("review").at("/0/reviewId").asText();

        assertThat(shell.text("review", "list")).contains("contradiction", "Use 8px", "Use 4px");
        assertThat(shell.text("review", "dismiss", item)).contains("review reopen");
        assertThat(shell.json("review")).isEmpty();
        shell.json("review", "reopen", item);
        shell.json("review", "accept", item.substring(0, 8));
        assertThat(field("supersededBy", "show", older)).isEqualTo(newer);
    }

    @Test
    void importReadsPathsFromTheCallersFolderAndReportsBadRows() throws IOException {
        Files.writeString(scratch.resolve("rows.jsonl"), """
                {"question": "How are prices stored?", "chosen": "As whole cents", "ref": "wiki"}
                {"question": "No answer"}
                """);
        TestShell outside = shell.in(scratch);

        JsonNode result = outside.json("--project", "shop", "import", "rows.jsonl");

        assertThat(result.get("imported").asInt()).isOne();
        assertThat(result.at("/skipped/0/reason").asText()).containsIgnoringCase("line 2");
        assertThat(outside.text("import", "rows.jsonl", "--project", "shop"))
                .contains("0 imported, 1 unchanged, 1 skipped");
    }

    @Test
    void exportIsLinesForAPipeAndOneValueForJson() {
        decide(QUESTION, CENTS, "--golden");
        decide("Where do requests go?", "Through the client");

        String lines = shell.text("export");

        assertThat(shell.json("export"))
                .hasSize(2)
                .containsExactlyElementsOf(lines.lines().map(Printed::parse).toList());
        assertThat(shell.json("export", "--output", "all.jsonl").get("exported").asInt())
                .isEqualTo(2);
        assertThat(app.repo.read("all.jsonl")).isEqualTo(lines);
        assertThat(shell.json("export", "--format", "madr").get("exported").asInt())
                .isOne();
        assertThat(shell.text("export", "--format", "agents-md")).contains("1 golden decision");
        assertThat(app.repo.read("AGENTS.md")).contains(CENTS);
        assertThat(shell.json("import", "all.jsonl", "docs/decisions")
                        .get("imported")
                        .asInt())
                .isZero();
    }

    private String field(String path, String... arguments) {
        return shell.json(Stream.concat(Stream.of("decisions"), Stream.of(arguments))
                        .toArray(String[]::new))
                .at("/" + path)
                .asText();
    }

    private List<String> listed(String... options) {
        return each(
                shell.json(Stream.concat(Stream.of("decisions", "list"), Stream.of(options))
                        .toArray(String[]::new)),
                "decisionId");
    }
}
