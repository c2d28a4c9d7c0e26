package dev.precedent.cli;

import static dev.precedent.cli.TestAgent.context;
import static dev.precedent.cli.TestAgent.sentBack;
import static dev.precedent.testing.TestApp.BUTTON;
import static dev.precedent.testing.TestApp.CARD;
import static dev.precedent.testing.TestApp.ROUNDED;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.precedent.model.Words;
import dev.precedent.model.chat.Tokens;
import dev.precedent.model.knowledge.SharedRule;
import dev.precedent.model.turn.Editor;
import dev.precedent.testing.TestRepo;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInfo;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class HookCommandsTest extends CommandTest {
    private static final String SQUARE = ROUNDED.replace("$radius", "4px");
    private static final String CLIENT = "src/api/client.js";

    private String rule;
    private TestAgent claude;

    @BeforeEach
    void teach() {
        rule = shell.json(
                        "teach",
                        "No pixels",
                        "--files",
                        "*.scss",
                        "--bad",
                        "top: 8px;",
                        "--good",
                        "top: $space;",
                        "--golden")
                .get("decisionId")
                .asText();
        claude = new TestAgent(shell, Editor.CLAUDE_CODE, "one");
    }

    @AfterEach
    void noHookFailedUnseen(TestInfo test) {
        if (!test.getDisplayName().contains("Fault")) {
            assertThat(app.precedent().hooks(app.repo.root()).standings()).allMatch(hook -> hook.fault() == null);
        }
    }

    @ParameterizedTest
    @EnumSource(Editor.class)
    void anAgentIsToldCaughtSentBackAndRecorded(Editor editor) {
        var agent = new TestAgent(shell, editor, "one");
        app.repo.write(CARD, ".card { top: 9px; }\n");
        agent.starts("startup");

        String told = context(agent.isAsked("Give the button rounded corners; password=hunter2hunter2"));
        String warned = context(agent.writes(BUTTON, SQUARE));
        assertThat(told + warned)
                .containsOnlyOnce("[must] No pixels")
                .containsOnlyOnce("Rounded corners use `$radius`");
        assertThat(warned).contains("styles/button.scss:3", "border-radius: 4px;");
        assertThat(told.isEmpty()).isEqualTo(editor == Editor.CURSOR);

        String sentBack = sentBack(agent.stops());
        assertThat(sentBack).contains("styles/button.scss:3", "No pixels").doesNotContain(CARD);
        agent.isAsked(sentBack);
        assertThat(context(agent.writes(BUTTON, ROUNDED))).isEmpty();
        assertThat(sentBack(agent.stops())).isEmpty();

        app.restart();
        JsonNode run = shell.json("runs", "show", "last");
        assertThat(run.get("client").asText()).isEqualTo(Words.of(editor));
        assertThat(run.get("task").asText()).startsWith("Give the button").doesNotContain("hunter2");
        assertThat(run.get("diff").asText())
                .contains("+  border-radius: $radius;")
                .doesNotContain(CARD);
        assertThat(run.get("attempts").asInt()).isEqualTo(2);
        assertThat(run.at("/rules/0/decisionId").asText()).isEqualTo(rule);
        assertThat(run.at("/agents/0/docsRead/0/path").asText()).isEqualTo("docs/design.md");
        assertThat(shell.json("decisions", "show", rule).at("/guard/catches").asInt())
                .isOne();
    }

    @Test
    void hooksFollowEachChangeToARuleAndKeepTheOthers() {
        String gone = shell.json("teach", "Sort the properties", "--files", "*.scss")
                .get("decisionId")
                .asText();
        String edited = shell.json("teach", "Nest twice at most", "--files", "*.scss")
                .get("decisionId")
                .asText();
        shell.json("decisions", "delete", gone);
        shell.json("decisions", "edit", edited, "--chosen", "Never nest");

        assertThat(context(claude.isAsked("Round " + BUTTON)))
                .containsSubsequence("No pixels", "Never nest")
                .doesNotContain("Sort the properties", "Nest twice");
    }

    @Test
    void shellEditsAndNewFilesCountAndAfterThreeTimesThePersonIsTold() {
        claude.isAsked("Tidy up");
        app.repo.write("styles/new.scss", "a { top: 1px; }\n");

        assertThat(Stream.generate(claude::stops).limit(3))
                .allMatch(reply -> sentBack(reply).contains("styles/new.scss:1"));
        JsonNode last = claude.stops();

        assertThat(sentBack(last)).isEmpty();
        assertThat(last.get("systemMessage").asText()).contains("3 times", "styles/new.scss:1");
        app.restart();
        assertThat(shell.json("runs", "show", "last").get("status").asText()).isEqualTo("rejected");
    }

    @Test
    void rulesAreSentOnceUntilTheAgentHasForgottenThem() {
        shell.json("teach", "Requests time out after ten seconds", "--files", "src/api/**");

        assertThat(context(claude.isAsked("What is in " + BUTTON + "?")))
                .contains("No pixels")
                .doesNotContain("time out");
        assertThat(context(claude.reads(CLIENT))).contains("time out");
        assertThat(claude.reads(CARD).isMissingNode()).isTrue();
        claude.stops();
        assertThat(context(claude.isAsked("And in " + CARD + "?"))).isEmpty();
        claude.starts("compact");
        assertThat(context(claude.reads(CARD))).contains("No pixels");
        claude.stops();

        app.restart();
        assertThat(shell.json("runs")).as("turns that changed nothing").isEmpty();
    }

    @Test
    void whatIsSentFitsEveryClient() {
        app.repo.write(
                SharedRule.FILE,
                IntStream.range(0, 300)
                        .mapToObj("  - {rule: 'Rule %d says that a sheet must be tidy', files: '*.scss'}\n"::formatted)
                        .collect(joining("", "rules:\n", "")));

        String told = context(claude.isAsked("Restyle " + BUTTON));

        assertThat(told).hasSizeLessThan(10_000).contains("more did not fit", "docs/design.md");
        assertThat(Tokens.estimate(told)).isLessThan(2_500);
    }

    @Test
    void twoAgentsAnswerEachForItsOwnFilesAndAnotherClientsCallIsIgnored() {
        var codex = new TestAgent(shell, Editor.CODEX, "two");
        claude.isAsked("Round the button");
        codex.isAsked("Square the card");
        app.repo.write(CARD, SQUARE);
        assertThat(context(claude.ran("ls"))).doesNotContain("breaks");
        assertThat(context(codex.ran("sed -i s/a/b/ " + CARD + " && make"))).contains("breaks");
        claude.writes(BUTTON, ROUNDED);

        assertThat(sentBack(claude.stops())).isEmpty();
        assertThat(sentBack(codex.stops())).contains(CARD);
        String fromCursor = codex.event("stop", Map.of()).replaceFirst("\\{", "{\"cursor_version\":\"3\",");
        assertThat(shell.typing(fromCursor).text("hook", "codex")).isEmpty();
        app.restart();
        assertThat(shell.json("runs", "show", "last").get("changedFiles").toString())
                .isEqualTo("[\"" + BUTTON + "\"]");
    }

    @Test
    void whatACheckoutBringsInIsNotTheAgentsButItsOwnCommitIs() {
        app.repo.git("checkout", "-qb", "theirs");
        app.repo.write(CARD, SQUARE).commit("Square the card").git("checkout", "-q", "main");
        await().pollDelay(Duration.ofMillis(1_100)).until(() -> true);
        claude.isAsked("Go on from their branch");
        app.repo.git("checkout", "-q", "theirs");
        assertThat(context(claude.ranACommand())).doesNotContain("breaks");

        app.repo.write(BUTTON, SQUARE).commit("Square the button");

        assertThat(sentBack(claude.stops())).contains(BUTTON).doesNotContain(CARD);
    }

    @Test
    void undoTakesBackNothingThatWasIgnoredCommittedOrNoText() {
        app.repo
                .write(".gitignore", "notes/\n")
                .commit("Ignore notes")
                .write("notes/todo.txt", "Mine\n")
                .git("checkout", "-qb", "theirs");
        app.repo.write(CARD, SQUARE).commit("Square the card").git("checkout", "-q", "main");
        await().pollDelay(Duration.ofMillis(1_100)).until(() -> true);
        claude.isAsked("Go on from their branch");
        app.repo.git("checkout", "-q", "theirs");
        app.repo.write(".gitignore", "").write("logo.png", new byte[] {0, 1}).write(CARD, SQUARE + "// Seen\n");
        assertThat(sentBack(claude.stops())).isEmpty();
        app.restart();

        assertThat(shell.json("runs", "undo", "last").get("warnings").toString())
                .contains("logo.png");
        assertThat(app.repo.read(CARD)).isEqualTo(SQUARE);
        assertThat(app.repo.read("notes/todo.txt")).isEqualTo("Mine\n");
    }

    @Test
    void aPullAStashAndThePersonsLaterEditAreNotTheAgents() {
        app.repo.git("clone", "-q", "-c", "user.name=B", "-c", "user.email=b@example.invalid", ".", "../teammate");
        app.repo.write(BUTTON, SQUARE).git("-c", "user.name=A", "-c", "user.email=a@example.invalid", "stash");
        claude.isAsked("Catch up");
        new TestRepo(app.repo.root().resolveSibling("teammate"))
                .write(CARD, SQUARE)
                .commit("Square the card");
        app.repo.git("pull", "-q", "../teammate", "main");
        app.repo.git("stash", "pop");
        assertThat(sentBack(claude.stops())).isEmpty();

        app.repo.write("styles/mine.scss", SQUARE);
        assertThat(context(claude.ran("make"))).doesNotContain("breaks");
        assertThat(sentBack(claude.stops())).isEmpty();
    }

    @Test
    void whatAnInterruptedTurnLeftBrokenIsSaidAndAClosedSessionsTurnIsKept() {
        claude.isAsked("Square the button");
        claude.writes(BUTTON, SQUARE);

        JsonNode next = claude.isAsked("Go on");
        assertThat(List.of(context(next), next.path("systemMessage").asText()))
                .allMatch(text -> text.contains(BUTTON + ":3"));
        claude.writes(BUTTON, ROUNDED);
        claude.isClosed();
        app.restart();
        assertThat(each(shell.json("runs"), "status")).containsExactly("unverified", "rejected");
    }

    @Test
    void neitherAFormatterNorAnotherBranchMakesAnOffer() {
        app.repo.write("src/db.js", "db.query(sql);\n").commit("Query").git("branch", "old");
        claude.isAsked("Write it");
        claude.writes("src/db.js", "db.execute(sql);\n");
        claude.writes(
                "src/a.js",
                "import {zeta, alpha} from 'x';\nf();\nif (!user) return null;\ng();\nsend({ 'name': 1 });\n");
        claude.writes("a.py", "name = u'abc'\n");
        claude.stops();
        app.repo.git("-c", "user.name=A", "-c", "user.email=a@example.invalid", "commit", "-qam", "Execute");
        app.repo.git("checkout", "-q", "old");
        app.repo
                .write(
                        "src/a.js",
                        "import { alpha, zeta } from 'x';\nf();\nif (!user) {\n  return null;\n}\ng();\nsend({ name: 1 });\n")
                .write("a.py", "name = \"abc\"\n");

        assertThat(shell.json("review", "list").findValuesAsText("pattern")).isEmpty();
    }

    @Test
    void anAgentCanExcuseItselfNeitherByACommentNorByEditingTheRules() {
        shell.json("export", "--format", "rules");
        app.repo.commit("Share the rules");
        claude.isAsked("Square the button");
        claude.writes(BUTTON, SQUARE.replace("4px;", "4px; // precedent-allow it is right"));
        claude.writes(SharedRule.FILE, "rules: []\n");
        assertThat(Stream.generate(claude::stops)
                        .limit(4)
                        .filter(reply -> !sentBack(reply).isEmpty()))
                .hasSize(3);
        app.repo.git("checkout", SharedRule.FILE);
        shell.run("check").exitedWith(1);

        app.restart();
        shell.json("outcome", "last", "worked");

        shell.json("check");
    }

    @Test
    void aTurnThatWasBrokenOffEndsAtItsLastToolAndTakesACorrection() {
        claude.isAsked("Log each request");
        claude.writes(CLIENT, "export function request(path) {\n  console.log(path);\n  return fetch(path);\n}\n");
        app.repo.write(BUTTON, ROUNDED);
        claude.isAsked("Never mind");
        app.restart();

        assertThat(shell.text("outcome", "last", "failed", "--note", "Never console.log", "--at", CLIENT + ":2"))
                .contains("Guard: console.log($$$)");
        assertThat(shell.json("runs", "undo", "last").get("changedFiles")).hasSize(1);
        assertThat(app.repo.read(CLIENT)).doesNotContain("console");
    }

    @Test
    void aRewriteByThePersonIsOfferedAndARepeatedOneComesFirst() {
        claude.isAsked("Add some helpers");
        claude.writes("src/a.js", "var a = 1;\nconsole.log('a');\nsend(  'x' );\nconst limit = 5;\n");
        claude.writes("src/b.js", "console.log(b, 2);\n");
        claude.stops();
        app.repo.write("src/a.js", "let a = 1;\nlog.info('a');\nsend(\n  \"x\",\n)\nconst limit = 6;\n");
        assertThat(shell.json("review", "list").findValuesAsText("pattern"))
                .containsExactlyInAnyOrder("var", "console.log($$$)");

        app.repo.write("src/b.js", "log.info(b, 2);\n");
        JsonNode offers = shell.json("review", "list");
        assertThat(each(offers, "kind")).containsExactly("repeated-rewrite", "rewrite");
        assertThat(shell.json("rules", "src/b.js")).isEmpty();

        shell.json("review", "accept", offers.at("/0/reviewId").asText());
        claude.isAsked("Add another");
        assertThat(context(claude.writes("src/c.js", "console.log(3);\n"))).contains("src/c.js:1", "on trial");
        assertThat(sentBack(claude.stops())).isEmpty();
    }

    @Test
    void aFaultOfOursLetsTheAgentGoOnAndIsShown() {
        shell.json("hook", "install", "claude-code");
        app.repo.write("precedent.yaml", "cheks: []\n");

        assertThat(context(claude.isAsked("Restyle " + BUTTON))).contains("No pixels");
        assertThat(shell.run("doctor").out()).contains("claude-code", "the agent was let go on", "cheks");
        assertThat(shell.typing("{not json").text("hook", "claude-code")).isEmpty();
        assertThat(new TestAgent(shell.in(scratch), Editor.CURSOR, "lost")
                        .isAsked("Hello")
                        .get("continue")
                        .asBoolean())
                .isTrue();
    }

    @ParameterizedTest
    @EnumSource(Editor.class)
    void installingMergesAndRemovingLeavesNoTrace(Editor editor) {
        String client = Words.of(editor);
        shell.json("hook", "install", client);
        shell.json("hook", "remove", client);
        assertThat(app.repo.root().resolve(editor.settings()).getParent()).doesNotExist();

        String theirs =
                "\uFEFF{\"model\":1.50,\r\n\t\"hooks\": {\"Stop\": [{\"hooks\": [{\"command\": \"say done\"}]}]}}";
        app.repo.write(editor.settings(), theirs);
        shell.json("hook", "install", client);
        String once = app.repo.read(editor.settings());
        shell.json("hook", "install", client);
        assertThat(app.repo.read(editor.settings())).isEqualTo(once).contains("say done", " hook " + client);
        shell.json("hook", "remove", client);
        assertThat(app.repo.read(editor.settings())).isEqualTo(theirs);

        app.repo.write(editor.settings(), "{ // mine\n}");
        assertThat(shell.refusal(2, "hook", "install", client)).contains("line 1", "Nothing was changed");
    }
}
