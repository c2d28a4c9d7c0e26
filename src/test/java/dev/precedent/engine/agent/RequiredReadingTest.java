package dev.precedent.engine.agent;

import static dev.precedent.testing.TestApp.ROUNDED;
import static dev.precedent.testing.TestApp.TASK;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.engine.api.Briefs;
import dev.precedent.model.AgentId;
import dev.precedent.model.Progress;
import dev.precedent.model.Sha256;
import dev.precedent.model.docs.Receipt;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.run.AgentTrace;
import dev.precedent.model.run.RecordedEvent;
import dev.precedent.model.run.Run;
import dev.precedent.model.run.RunEvent;
import dev.precedent.model.run.RunStatus;
import dev.precedent.testing.ScriptedAgents;
import dev.precedent.testing.TestApp;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RequiredReadingTest {
    private static final AgentId THEME = new AgentId("theme-system-agent");
    private static final String LAST_PAGE = "A button's rounded corners always use `$radius-pill`.";

    @AutoClose
    private final TestApp app;

    RequiredReadingTest(@TempDir Path scratch) {
        app = new TestApp(scratch);
    }

    @Test
    void everyLineOfAReceiptWasReallySentToTheModel() {
        writeLongGuide();
        app.agents.edit(ROUNDED);

        Run run = app.run(TASK);

        Receipt receipt = decisionOf(run, THEME).origin().receipts().getFirst();
        assertThat(receipt.path()).isEqualTo("docs/design.md");
        assertThat(receipt.sha256()).isEqualTo(Sha256.of(app.repo.read(receipt.path())));
        assertThat(receipt.coverage()).isStrictlyBetween(0.0, 0.1);
        String received = app.ollama.chats().stream()
                .filter(chat -> chat.asksFor("chosen"))
                .findFirst()
                .orElseThrow()
                .text();
        List<String> lines = app.repo.read(receipt.path()).lines().toList();
        assertThat(receipt.ranges())
                .isNotEmpty()
                .allSatisfy(range -> assertThat(received).contains(lines.subList(range.first() - 1, range.last())));
    }

    @Test
    void aRuleOnTheLastPageOfALongGuideReachesImplement() {
        writeLongGuide();
        app.agents.edit(ROUNDED);

        app.run(TASK);

        assertThat(app.editRequests().getFirst().lastMessage()).contains(LAST_PAGE);
    }

    @Test
    void aDocIsSummarisedOnceForEachContent() {
        writeLongGuide();
        app.agents.edit(ROUNDED, ROUNDED);

        assertThat(app.session().chores().catchUp(Progress.SILENT)).isEqualTo(1);
        assertThat(app.session().chores().catchUp(Progress.SILENT)).isZero();
        AgentTrace expert = app.run(TASK).trace().of(THEME);

        assertThat(expert.exchanges()).hasSize(1);
        assertThat(expert.readings().getFirst().receipt().mode()).isEqualTo(Receipt.Mode.SUMMARISED);
    }

    @Test
    void theOwnerOfAFileIsConsultedBeforeImplementTouchesIt() {
        app.agents.edit(ROUNDED);

        Run run = app.run("Handle the HTTP 404 response of the REST endpoint, in styles/button.scss");

        List<AgentId> order =
                run.trace().agents().stream().map(AgentTrace::agentId).toList();
        assertThat(order).containsSubsequence(THEME, AgentId.VERIFY);
        assertThat(app.editRequests().getFirst().lastMessage()).contains(ScriptedAgents.ADVICE);
        assertThat(decisionOf(run, THEME).origin().receipts())
                .extracting(Receipt::path)
                .contains("docs/design.md");
    }

    @Test
    void theOwnerOfAFileThatARepairNeedsIsSpawnedFirst() {
        app.repo.write(
                "checks/colours.sh",
                "grep -q retry src/api/client.js || exit 0\ngrep -q radius styles/button.scss || { echo styles/button.scss:1: error; exit 1; }\n");
        app.agents
                .plan("edit | src/api/client.js")
                .plan("edit | " + TestApp.BUTTON)
                .edit("export const retry = 1;\n", ROUNDED);

        Run run = app.run("Retry a failed API request in src/api/client.js");

        assertThat(run.summary().status()).isEqualTo(RunStatus.VERIFIED);
        assertThat(run.trace().events().stream()
                        .filter(event -> event.event() instanceof RunEvent.Spawned)
                        .map(RecordedEvent::agent))
                .endsWith(AgentId.VERIFY, AgentId.IMPLEMENT, THEME, AgentId.VERIFY);
    }

    @Test
    void aProjectWithNoDocsRunsOnTheBuiltInGuideAndSaysSo() {
        app.repo.delete("precedent.yaml");
        app.agents.edit(ROUNDED);

        AgentTrace expert = app.run(TASK).trace().of(THEME);

        assertThat(expert.readings())
                .isNotEmpty()
                .allMatch(reading -> reading.receipt().builtIn());
        assertThat(expert.all(RunEvent.Noted.class))
                .anyMatch(note -> note.text().contains("built-in guide"));
    }

    @Test
    void aStageThatTheProjectGaveDocsIsSentThem() {
        app.repo.write("precedent.yaml", "requiredDocs:\n  research: [docs/design.md]\n  verify: [docs/design.md]\n");
        app.agents.edit(ROUNDED);

        Run run = app.run(TASK);

        assertThat(List.of(AgentId.RESEARCH, AgentId.VERIFY))
                .allSatisfy(stage -> assertThat(run.trace().of(stage).readings())
                        .extracting(reading -> reading.receipt().path())
                        .contains("docs/design.md"));
    }

    @Test
    void aStylingQuestionIsAnsweredFromTheDesignDocsWithEachPassageUnderItsHeading() {
        String bans = IntStream.range(0, 400)
                .mapToObj(i -> "- Print catalogue %d on glossy paper.".formatted(i))
                .collect(joining("\n\n"));
        app.repo.write("docs/design.md", "## Never\n\n" + bans + "\n\n- Give a button a purple colour.\n");

        app.agents.fill("kind", "explain");
        Run run = app.run("Which colour may a button have?");

        assertThat(run.trace().of(AgentId.RESEARCH).readings())
                .extracting(reading -> reading.receipt().path())
                .contains("docs/design.md");
        assertThat(app.ollama.chats().getLast().lastMessage())
                .containsSubsequence("From docs/design.md:", "Never", "purple", "Question");
    }

    @Test
    void aTrueQuotationStandsInTheReasoning() {
        app.agents.fill("quote", "Rounded corners use $radius").edit(ROUNDED);

        assertThat(decisionOf(app.run(TASK), THEME).statement().reasoning())
                .contains("docs/design.md says: “Rounded corners use $radius”");
    }

    @Test
    void anInventedQuotationIsDroppedAndNoted() {
        app.agents.fill("quote", "Corners are always 12px").edit(ROUNDED);

        Run run = app.run(TASK);

        assertThat(decisionOf(run, THEME).statement().reasoning()).doesNotContain("12px");
        assertThat(run.trace().all(RunEvent.Noted.class))
                .anyMatch(note -> note.text().contains("not in the docs"));
    }

    @Test
    void aBriefGivesTheExpertAndItsPassagesWithoutTheModel() {
        app.ollama.close();

        Briefs.Brief brief = app.session().briefs().brief(TASK, List.of(), Briefs.DEFAULT_BUDGET);

        assertThat(brief.experts()).startsWith(THEME);
        assertThat(brief.docs().getFirst().quotes("Rounded corners use $radius"))
                .isTrue();
    }

    private void writeLongGuide() {
        String filler = IntStream.range(0, 1_500)
                .mapToObj(i ->
                        "## Release %d\n\nThe printed catalogue of season %d lists its suppliers by region, and gives the delivery week of each one of them.\n"
                                .formatted(i, i))
                .collect(joining("\n"));
        app.repo.write("docs/design.md", filler + "\n## Shapes\n\n" + LAST_PAGE + "\n");
    }

    private static Decision decisionOf(Run run, AgentId agent) {
        return run.decisions().stream()
                .filter(decision -> decision.agent().equals(agent))
                .findFirst()
                .orElseThrow();
    }
}
