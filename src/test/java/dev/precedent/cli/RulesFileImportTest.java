package dev.precedent.cli;

import static dev.precedent.testing.TestApp.CARD;
import static dev.precedent.testing.TestApp.ROUNDED;
import static dev.precedent.testing.TestApp.TASK;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RulesFileImportTest extends CommandTest {
    private static final String AGENTS = """
            # AGENTS.md

            This file is for agents.

            ## Style

            - Never use `!important`
            - Round corners with
              the shared radius

            ## Never

            - Commit build output

            | Folder | Owner |
            |---|---|
            | src | Ada |
            """;

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n"})
    void eachInstructionIsOfferedWithItsScopeAndLineAndAcceptedInBulk(String lineEnd) {
        app.repo.write("AGENTS.md", "\uFEFF" + AGENTS.replace("\n", lineEnd));
        app.repo.write("styles/CLAUDE.md", "Sort the properties.\n");
        app.repo.write(".cursor/rules/ts.mdc", "---\nglobs: *.ts,*.tsx\n---\n1. No default exports\n");
        app.repo.write(
                ".github/instructions/py.instructions.md", "---\napplyTo: \"**/*.py\"\n---\n* Type every function\n");

        assertThat(shell.json("import", "AGENTS.md", "styles/CLAUDE.md", ".cursor", ".github")
                        .get("offered")
                        .asInt())
                .isEqualTo(6);
        assertThat(shell.json("rules")).isEmpty();
        assertThat(shell.text("review"))
                .contains("3 instructions on offer from AGENTS.md", "Never: Commit build output");

        shell.json("review", "accept", "--from", ".");

        assertThat(shell.json("rules")
                        .valueStream()
                        .map(rule -> "%s:%s %s %s"
                                .formatted(
                                        rule.at("/source/ref").asText(),
                                        rule.at("/source/line"),
                                        rule.get("scope"),
                                        rule.get("chosen").asText())))
                .containsExactlyInAnyOrder(
                        "AGENTS.md:7 [\"**\"] Never use `!important`",
                        "AGENTS.md:8 [\"**\"] Round corners with the shared radius",
                        "AGENTS.md:13 [\"**\"] Commit build output",
                        "styles/CLAUDE.md:1 [\"styles/**\"] Sort the properties.",
                        ".cursor/rules/ts.mdc:4 [\"*.ts\",\"*.tsx\"] No default exports",
                        ".github/instructions/py.instructions.md:4 [\"**/*.py\"] Type every function");
        assertThat(each(shell.json("rules", CARD), "chosen")).hasSize(4).startsWith("Sort the properties.");
        assertThat(shell.json("import", "AGENTS.md").get("imported").asInt()).isZero();
        assertThat(shell.json("review")).isEmpty();
    }

    @Test
    void anAcceptedInstructionIsSentAsARuleAndNoLongerAsAPassage() {
        accept(AGENTS);
        app.agents.edit(ROUNDED);

        JsonNode brief = shell.json("brief", TASK);
        shell.json("run", TASK);

        assertThat(brief.get("passages").toString()).contains("Owner").doesNotContain("shared radius", "## Style");
        assertThat(app.editRequests().getLast().text()).containsOnlyOnce("the shared radius");
    }

    @Test
    void laterEditsOfTheFileAreFollowedWithoutAnotherImport() {
        accept(AGENTS);
        String radius = idOf("Round corners with the shared radius");

        app.repo.write(
                "AGENTS.md",
                AGENTS.replace("- Never use `!important`", "- Quote all fonts\n- Indent by two")
                        .replace("shared radius", "shared $radius"));

        assertThat(each(shell.json("rules", CARD), "chosen"))
                .containsExactlyInAnyOrder("Round corners with the shared $radius", "Commit build output");
        assertThat(shell.json("decisions", "show", radius).at("/source/line").asInt())
                .isEqualTo(9);
        assertThat(shell.json("review")).hasSize(2);

        app.repo.delete("AGENTS.md");
        assertThat(shell.json("rules", CARD)).isEmpty();

        app.repo.write("AGENTS.md", AGENTS.replace("shared radius", "shared $radius"));
        assertThat(shell.json("rules", CARD)).hasSize(3);
    }

    @Test
    void whatAPersonChangedStaysWhileTheFileDoesNotChangeIt() {
        accept(AGENTS);
        String rule = idOf("Never use `!important`");
        shell.json("decisions", "edit", rule, "--chosen", "Win by specificity alone");
        shell.json("decisions", "scope", rule, "*.scss");

        app.repo.write("AGENTS.md", "\n\n" + AGENTS);

        assertThat(each(shell.json("rules", CARD), "chosen")).hasSize(3).contains("Win by specificity alone");
        assertThat(shell.json("rules", "a.ts")).hasSize(2);
        assertThat(shell.json("brief", TASK).toString()).doesNotContain("!important");
        assertThat(shell.json("review")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            ## Don't~### Git~- Force-push                | Don't: Git: Force-push
            Never do any of these.~~- Force-push         | Never do any of these. Force-push
            Be kind. Avoid the following:~- Force-push   | Avoid the following: Force-push
            **NEVER commit secrets.**~~## Next           | **NEVER commit secrets.**
            # Guide~## State~Keep it flat.               | State: Keep it flat.
            """)
    void anInstructionKeepsWhatGivesItItsSense(String lines, String rule) {
        app.repo.write("guide.md", lines.replace('~', '\n'));
        shell.json("import", "guide.md");

        assertThat(shell.text("review")).contains("  " + rule + "\n");
    }

    @Test
    void aPersonsRuleComesBeforeImportedOnesThatAreMoreLikeTheTask() {
        accept(AGENTS);
        shell.json("teach", "Sort the properties", "--files", "**");

        assertThat(each(shell.json("rules", CARD, "--task", TASK), "chosen"))
                .startsWith("Sort the properties", "Round corners with the shared radius");
    }

    @Test
    void eachCheckoutIsAnsweredByItsOwnFile() {
        accept(AGENTS);
        app.repo
                .commit("Add rules")
                .git("worktree", "add", "--detach", scratch.resolve("old").toString(), "HEAD~1");

        assertThat(shell.in(scratch.resolve("old")).json("rules", CARD)).isEmpty();
        assertThat(shell.json("rules", CARD)).hasSize(3);
    }

    @Test
    void aStyleGuideIsImportedOnlyByNameAndHoldsForTheFilesOfItsExpert() {
        assertThat(shell.json("import", "docs").get("imported").asInt()).isZero();

        shell.json("import", "docs/design.md");
        shell.json("review", "accept", "--from", "docs/design.md");

        assertThat(shell.json("rules", CARD)).isNotEmpty();
        assertThat(shell.json("rules", "server/main.py")).isEmpty();
    }

    @Test
    void nestedRulesFilesAddUpWithTheNearestLast() {
        app.repo.write("AGENTS.md", "Be brief.\n").write("styles/AGENTS.md", "Sort the properties.\n");

        assertThat(each(shell.json("brief", TASK, "--file", CARD).get("docs"), "path"))
                .containsSubsequence("AGENTS.md", "styles/AGENTS.md");
    }

    @Test
    void aDemandOnTheFilesComesBeforeTriviaAboutTheTask() {
        String trivia = IntStream.range(0, 20)
                .mapToObj(n -> "## Story %d\n\nThe button got rounded corners in release %<d, which people liked.\n"
                        .formatted(n))
                .collect(joining("\n"));
        app.repo.write("docs/design.md", trivia + "\n## Builds\n\nNever nest more than twice in a `.scss` file.\n");

        assertThat(shell.json("brief", TASK, "--file", CARD, "--budget", "80")
                        .get("passages")
                        .toString())
                .contains("Never nest");
    }

    @Test
    void aFileOfNumberedRecordsGivesADecisionForEach() {
        app.repo.write("DECISIONS.md", """
                # Decisions

                ## Phase 1

                ### 1. Prices

                **Status**: Superseded by 2

                **Decision**: Prices are floats.

                ### 2. Prices again

                **Status**: ✅ Active
                **Decision**: Prices are whole cents,
                in a long.

                **Rationale**:

                - Floats round badly

                ## Template

                ```markdown
                ### 3. [Name]

                **Decision**: [What]
                ```
                """);

        assertThat(shell.json("import", "DECISIONS.md").get("imported").asInt()).isEqualTo(2);

        JsonNode rules = shell.json("rules");
        assertThat(each(rules, "chosen")).containsExactly("Prices are whole cents,\nin a long.");
        assertThat(rules.at("/0/reasoning").asText()).isEqualTo("- Floats round badly");
        assertThat(rules.at("/0/source/ref").asText()).isEqualTo("DECISIONS.md#2");
        assertThat(shell.json("import", "DECISIONS.md").get("unchanged").asInt())
                .isEqualTo(2);
    }

    @Test
    void aChoiceUnderDecisionAndReasoningIsImportedAndPlansAreNotOffered() {
        app.repo.write(
                "docs/adr/cache.md",
                "# Cache\n\nStatus: accepted\n\n## Details\n\n### Decision and reasoning\n\nUse Redis.\n");
        IntStream.rangeClosed(1, 4)
                .forEach(day -> app.repo.write(
                        "docs/plans/2026-07-0%d-sync.md".formatted(day),
                        "# Plan\n\n**Status:** Draft\n\n## Summary\n\nMove the sync code.\n"));

        assertThat(shell.json("init", "--dry-run").get("adrFolders")).hasToString("[\"docs/adr\"]");
        shell.json("import", "docs/adr");
        assertThat(each(shell.json("rules"), "chosen")).containsExactly("Use Redis.");
    }

    private void accept(String text) {
        app.repo.write("AGENTS.md", text);
        shell.json("import", "AGENTS.md");
        shell.json("review", "accept", "--from", "AGENTS.md");
    }

    private String idOf(String chosen) {
        return shell.json("rules")
                .valueStream()
                .filter(rule -> rule.get("chosen").asText().equals(chosen))
                .findFirst()
                .orElseThrow()
                .get("decisionId")
                .asText();
    }
}
