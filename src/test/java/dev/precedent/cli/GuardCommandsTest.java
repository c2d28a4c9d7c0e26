package dev.precedent.cli;

import static dev.precedent.testing.TestApp.BUTTON;
import static dev.precedent.testing.TestApp.CARD;
import static dev.precedent.testing.TestApp.HEX;
import static dev.precedent.testing.TestApp.ORIGINAL;
import static dev.precedent.testing.TestApp.ROUNDED;
import static dev.precedent.testing.TestApp.TASK;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.precedent.model.knowledge.SharedRule;
import dev.precedent.model.run.Run;
import dev.precedent.model.run.RunStatus;
import dev.precedent.testing.TestApp;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class GuardCommandsTest extends CommandTest {
    private static final String SQUARE = ROUNDED.replace("$radius", "4px");
    private static final String CLIENT = "src/api/client.js";

    @Test
    void oneNoteMakesAGuardThatCatchesTheNextRunAndAHandMadeChange() {
        app.repo
                .write("styles/tag.scss", ".tag {\n  border: 1px solid;\n  border-radius: $radius;\n}\n")
                .commit("Add a tag");
        app.agents.edit(SQUARE);
        app.run(TASK);

        assertThat(shell.text("outcome", "last", "failed", "--note", "Use $radius, never a pixel value"))
                .contains("Guard: border-radius: $$$ $NUMBERpx", "on trial", "flags nothing");

        app.agents.edit(SQUARE.replace("4px", "6px"), ROUNDED);
        Run next = app.run(TASK);
        assertThat(next.summary().status()).isEqualTo(RunStatus.VERIFIED);
        assertThat(next.trace().diff()).contains("$radius");
        assertThat(app.editRequests().getLast().lastMessage())
                .contains("styles/button.scss:3: `border-radius: 6px;` breaks the rule: Use $radius");

        app.repo.write(CARD, ".card {\n  border-radius: 2px;\n}\n");
        String id = shell.json("check").at("/violations/0/decisionId").asText();
        shell.json("decisions", "promote", id);
        shell.run("check").exitedWith(1);
        app.restart();
        assertThat(guard(id).get("catches").asInt()).isEqualTo(2);
    }

    @Test
    void aNoteOnAPropertyHoldsForAllItsPartsBeforeAndAfterTheRetry() {
        app.repo.write("styles/tag.scss", ".tag {\n  border: 1px solid;\n}\n").commit("Add a tag");
        app.agents.edit(
                ROUNDED.replace("border-radius: $radius", "margin-bottom: 12px"),
                ROUNDED.replace("border-radius: $radius", "margin-bottom: $space"));
        app.run(TASK);
        shell.json("outcome", "last", "failed", "--note", "Take a margin from $space, never a pixel value");
        String card = ".card {\n  margin: 0 2px;\n  margin-top: 2px;\n  border: 2px solid;\n}\n";
        app.repo.write(CARD, card);

        assertThat(shell.json("check").get("violations").findValuesAsText("line"))
                .containsExactly("2", "3");

        app.repo.git("checkout", CARD);
        shell.json("runs", "retry", "last");
        shell.json("outcome", "last", "worked");
        app.repo.write(CARD, card);
        assertThat(shell.json("check").get("violations").findValuesAsText("line"))
                .containsExactly("2", "3");
    }

    @Test
    void aNoteThatPointsAtNothingMakesNoGuardUntilItsRetryIsAccepted() {
        app.agents.edit(SQUARE, ROUNDED);
        app.run(TASK);
        assertThat(shell.text("outcome", "last", "failed", "--note", "Follow the design"))
                .contains("no guard yet");
        shell.json("runs", "retry", "last");
        shell.json("outcome", "last", "worked");

        JsonNode offer = shell.json("review", "list").get(0);
        assertThat(offer.get("kind").asText()).isEqualTo("guard-offer");
        assertThat(guard(offer.at("/decisions/0").asText()).get("binding").asBoolean())
                .isFalse();
        shell.json("review", "accept", offer.get("reviewId").asText());
        app.repo.write(CARD, "a { top: 1px; }\n");
        shell.run("check").exitedWith(1);
    }

    @Test
    void aGuardOnTrialEarnsOneRepairAndThenOnlyWarns() {
        teachPixels();
        app.agents.edit(SQUARE, SQUARE.replace("4px", "5px"), ROUNDED);

        Run run = app.run(TASK);

        assertThat(run.summary().status()).isEqualTo(RunStatus.VERIFIED);
        assertThat(run.trace().attempts()).isEqualTo(2);
        assertThat(run.trace().warnings()).anyMatch(warning -> warning.contains("on trial flags styles/button.scss:3"));
        shell.json("runs", "apply", "last");
    }

    @Test
    void aRepairForAGuardOnTrialCannotCostAChangeThatHeld() {
        teachPixels();
        app.agents.edit(SQUARE, HEX, HEX.replace("ff0000", "00ff00"));

        Run run = app.run(TASK);

        assertThat(run.summary().status()).isEqualTo(RunStatus.VERIFIED);
        shell.json("runs", "apply", "last");
        assertThat(app.repo.read(BUTTON)).isEqualTo(SQUARE);
    }

    @Test
    void verifyMakesARewriteWithNoModelAndSaysSo() {
        shell.json(
                "decisions",
                "guard",
                teachPixels("--golden"),
                "--forbid",
                "border-radius: $NUMBERpx",
                "--fix",
                "border-radius: $radius");
        app.agents.edit(SQUARE);

        Run run = app.run(TASK);

        assertThat(app.editRequests()).hasSize(1);
        assertThat(run.trace().warnings()).anyMatch(warning -> warning.contains("rewrote `border-radius: 4px;`"));
        shell.json("runs", "apply", "last");
        assertThat(app.repo.read(BUTTON)).isEqualTo(ROUNDED);
    }

    @Test
    void anAgentsExcuseCountsOnlyOnceAPersonHasAcceptedIt() {
        teachPixels("--golden");
        String excused = SQUARE.replace("4px;", "4px; // precedent-allow it looks better");
        app.agents.edit(excused, excused);

        assertThat(app.run(TASK).summary().status()).isEqualTo(RunStatus.REJECTED);
        assertThat(shell.refusal(2, "runs", "apply", "last")).contains("breaks the golden rule");
        shell.json("outcome", "last", "worked");
        shell.json("runs", "apply", "last");
        shell.json("check");
    }

    @Test
    void thatIsFineNarrowsTheGuardInYourFilesOrInARun() {
        String id = teachPixels("--golden");
        app.repo.write(CARD, ".card {\n  border: 1px solid;\n}\n");
        shell.run("check").exitedWith(1);

        assertThat(shell.json("decisions", "fine", id, CARD + ":2").get("good").toString())
                .contains("border: 1px solid;");
        shell.json("check");
        assertThat(shell.refusal(2, "decisions", "fine", id, CARD + ":1")).contains("does not flag");

        app.agents.edit(SQUARE, SQUARE);
        assertThat(app.run(TASK).summary().status()).isEqualTo(RunStatus.REJECTED);
        shell.json("decisions", "fine", id, BUTTON + ":3", "--run", "last");
        shell.json("runs", "apply", "last");
        assertThat(guard(id).get("unless").toString()).isEqualTo("[\"1px\",\"4px\"]");
    }

    @Test
    void teachFindsTheLanguageAndCountsWhatIsThere() {
        JsonNode taught = shell.json(
                "teach", "Go through our client", "--bad", "return fetch(url);", "--good", "return request(url);");

        assertThat(taught.at("/guard/pattern").asText()).isEqualTo("fetch($$$)");
        assertThat(taught.at("/guard/glob").asText()).contains("js");
        assertThat(taught.at("/guard/existing").asInt()).isOne();
        assertThat(shell.json("decisions", "scope", taught.get("decisionId").asText(), "*.js", "!" + CLIENT)
                        .at("/guard/existing")
                        .asInt())
                .isZero();
        assertThat(app.ollama.chats()).isEmpty();
    }

    @Test
    void theModelIsOneMoreSourceAndItsPatternIsProvenToo() {
        String[] teach = {
            "teach",
            "Say what it holds",
            "--files",
            "*.js",
            "--bad",
            "const x = a + b;",
            "--good",
            "const total = a + b;"
        };
        app.agents.fill("pattern", "const $_");
        assertThat(shell.text(teach)).contains("No sound guard", "stays a prompt");

        app.agents.fill("pattern", "const $_~/^.$/");
        assertThat(shell.json(teach).at("/guard/pattern").asText()).isEqualTo("const $_~/^.$/");
    }

    @Test
    void rulesTravelThroughTheRepositoryAndFollowItsEdits() {
        String id = teachPixels("--golden");
        shell.json("teach", "Say \"no\": it's #1\non two lines", "--golden");
        assertThat(shell.json("export", "--format", "rules").get("exported").asInt())
                .isEqualTo(2);
        String exported = app.repo.read(SharedRule.FILE);
        String edited = exported.replace("  - rule: No pixels", "  # Agreed in March.\n  - rule: No pixels")
                .replace("\n", "\r\n");
        app.repo.write(SharedRule.FILE, edited).commit("Share the rules");

        shell.json("teach", "Keep it short", "--golden");
        shell.json("export", "--format", "rules");
        assertThat(app.repo.read(SharedRule.FILE)).startsWith(edited).contains("Keep it short");

        try (var teammate = new TestApp(scratch.resolve("teammate"))) {
            TestShell theirs = TestShell.on(teammate);
            teammate.repo.write(SharedRule.FILE, exported).commit("Pull").write(BUTTON, SQUARE);
            theirs.run("check").exitedWith(1);
            assertThat(each(theirs.json("rules", BUTTON), "decisionId")).contains(id);

            teammate.repo
                    .write(BUTTON, ORIGINAL)
                    .write(SharedRule.FILE, exported.replace("$NUMBERpx", "$NUMBERpt"))
                    .commit("Pull")
                    .write(BUTTON, SQUARE);
            theirs.json("check");
            assertThat(theirs.json("rules", BUTTON).findValuesAsText("pattern")).containsExactly("$NUMBERpt");

            teammate.repo.write(SharedRule.FILE, "rules: []\n");
            assertThat(theirs.json("rules")).isEmpty();
            teammate.repo.write(SharedRule.FILE, exported);
            assertThat(each(theirs.json("rules"), "golden")).containsExactly("true", "true");
        }
    }

    @Test
    void aDemotionHereStandsUntilTheFileChangesThatRule() {
        String id = teachPixels("--golden");
        shell.json("export", "--format", "rules");
        shell.json("decisions", "demote", id);
        app.repo.write(SharedRule.FILE, app.repo.read(SharedRule.FILE) + "  - rule: Keep it short\n");

        assertThat(each(shell.json("rules"), "golden")).containsExactlyInAnyOrder("true", "false");
        shell.json("export", "--format", "rules");
        assertThat(app.repo.read(SharedRule.FILE)).contains("Keep it short").doesNotContain("No pixels");
        assertThat(shell.json("rules")).hasSize(2);
    }

    @Test
    void anotherBranchDoesNotDemoteARuleOfYourOwnButItsRemovalDoes() {
        String before = "rules:\n  - rule: Keep it short\n\n# Parked: - rule: Be kind\n";
        app.repo.write(SharedRule.FILE, before).commit("Share").git("checkout", "-qb", "topic");
        teachPixels("--golden");
        shell.json("export", "--format", "rules");
        app.repo.commit("No pixels").git("checkout", "-q", "main");
        assertThat(each(shell.json("rules"), "golden")).containsExactly("true", "true");

        app.repo.git("merge", "-q", "topic");
        String shortOne = shell.json("rules")
                .valueStream()
                .filter(rule -> rule.toString().contains("Keep it short"))
                .findFirst()
                .orElseThrow()
                .get("decisionId")
                .asText();
        app.repo.write(SharedRule.FILE, before).commit("Drop it");
        assertThat(each(shell.json("rules"), "golden")).containsExactlyInAnyOrder("true", "false");

        shell.json("decisions", "demote", shortOne);
        shell.json("export", "--format", "rules");
        assertThat(app.repo.read(SharedRule.FILE)).contains("Parked").doesNotContain("Keep it short");
    }

    @Test
    void anExamplesSecretIsNotSharedAndTheRulesFileIsNotItsLanguage() {
        app.repo.write(SharedRule.FILE, "rules:\n  - rule: No alert(message)\n");
        String token = "ghp_" + "a1B2c3".repeat(6);

        assertThat(shell.json("teach", "No alerts", "--bad", "alert(message)", "--good", "toast.show(message)")
                        .at("/guard/glob")
                        .asText())
                .contains("js");
        shell.json(
                "teach",
                "No tokens",
                "--golden",
                "--bad",
                "gh = Client('" + token + "')",
                "--good",
                "gh = Client(env.TOKEN)");
        shell.json("export", "--format", "rules");
        assertThat(app.repo.read(SharedRule.FILE)).contains("Client($STRING").doesNotContain(token);
    }

    private String teachPixels(String... more) {
        return shell.json(Stream.concat(
                                Stream.of(
                                        "teach",
                                        "No pixels",
                                        "--files",
                                        "*.scss",
                                        "--bad",
                                        "top: 8px;",
                                        "--good",
                                        "top: $space;"),
                                Stream.of(more))
                        .toArray(String[]::new))
                .get("decisionId")
                .asText();
    }

    private JsonNode guard(String id) {
        return shell.json("decisions", "show", id).findPath("guard");
    }
}
