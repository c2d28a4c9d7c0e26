package dev.precedent.engine.transfer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.precedent.engine.api.Transfers;
import dev.precedent.formats.GoldenBlock;
import dev.precedent.formats.RepositoryFiles;
import dev.precedent.model.DecisionId;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Statement;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GoldenExportTest extends WithTransfers {
    private static final String AWKWARD = "Café:\n<!-- precedent:end -->\n## Decision Outcome\n```\n@secret.md";

    @Test
    void theBlockLeavesEveryOtherByteAndNoTextCanEndIt() throws IOException {
        golden("Why <!-- precedent:end -->?", AWKWARD);
        byte[] above = "Caf\u00e9 rules\r\n\r\n".getBytes(StandardCharsets.ISO_8859_1);
        Path file = Files.write(repo.root().resolve("AGENTS.md"), above);
        transfers.exportAgentsMd(file);
        Files.writeString(file, "Mine,  below", StandardOpenOption.APPEND);
        golden("Tabs?", "No");

        assertThat(transfers.exportAgentsMd(file)).isEqualTo(2);
        assertThat(Files.readAllBytes(file)).startsWith(above);
        assertThat(Files.readString(file, StandardCharsets.ISO_8859_1))
                .containsOnlyOnce(GoldenBlock.END)
                .endsWith(GoldenBlock.END + "\r\nMine,  below")
                .contains("### Tabs?\r\n")
                .doesNotContainPattern("[^\r]\n");
    }

    @Test
    void anExportFollowsNoLinkOutOfTheRepository(@TempDir Path outside) throws IOException {
        golden("Tabs?", "No");
        Path own = Files.writeString(outside.resolve("profile"), "Mine");
        Path file = Files.createSymbolicLink(repo.root().resolve("AGENTS.md"), own);
        Path folder = Files.createSymbolicLink(repo.root().resolve("linked"), outside);

        assertThatThrownBy(() -> transfers.exportAgentsMd(file)).hasMessageContaining("leads out of the repository");
        assertThatThrownBy(() -> transfers.exportMadr(folder.resolve("decisions")))
                .hasMessageContaining("leads out of the repository");
        assertThat(own).hasContent("Mine");
        assertThat(transfers.exportAgentsMd(own)).isEqualTo(1);
    }

    @Test
    void aFileWithALoneMarkIsLeftAlone() {
        golden("Tabs?", "No");
        String text = GoldenBlock.BEGIN + "\nMine.\n";
        repo.write("AGENTS.md", text);
        assertThatThrownBy(() -> transfers.exportAgentsMd(repo.root().resolve("AGENTS.md")))
                .hasMessageContaining("left as it is");
        assertThat(repo.read("AGENTS.md")).isEqualTo(text);
    }

    @Test
    void exportingAndImportingMakesNoDuplicates() {
        golden("First\nline?", AWKWARD);
        golden("Quotes?", "\"Double\", because of JSON");
        decide("Golden?", "No");
        assertThat(exportMadr()).isEqualTo(exportMadr()).hasSize(2);
        transfers.exportAgentsMd(repo.root().resolve("AGENTS.md"));
        assertThat(importing("decisions", "AGENTS.md")).isEqualTo(new Transfers.Imported(0, 4, 0, List.of()));
    }

    @Test
    void anotherProjectReadsTheSameTextsFromMadrFiles() {
        Statement statement = decisions.get(golden("# First\nline?", AWKWARD)).statement();
        Path file = exportMadr().getFirst();
        openProject();
        importing(file.toString());
        assertThat(all()).extracting(Decision::statement, Decision::golden).containsExactly(tuple(statement, true));
    }

    @Test
    void newFilesContinueTheNumberingAndAnImportedRecordIsNotWrittenAgain() {
        repo.write("decisions/0007-queues.md", "# Queues\n\n## Decision\n\nWe use queues.\n");
        importing("decisions");
        decisions.promote(all().getFirst().decisionId());
        golden("Où vont les ../thèmes?", "Ici");
        assertThat(exportMadr())
                .map(RepositoryFiles::fileName)
                .containsExactly("0007-queues.md", "0008-ou-vont-les-themes.md");
    }

    @Test
    void anEditedFileIsAConflictUntilItIsImported() throws IOException {
        DecisionId id = golden("Indent?", "Four");
        Path file = exportMadr().getFirst();
        Files.writeString(file, Files.readString(file).replace("Four", "Two"));
        assertThatThrownBy(this::exportMadr).hasMessageContaining("was edited");
        importing("decisions");
        assertThat(decisions.get(id).statement().chosen()).isEqualTo("Two");
        assertThat(exportMadr()).containsExactly(file);
    }

    @Test
    void theFileOfADeletedDecisionStopsSayingAccepted() {
        DecisionId id = golden("Indent?", "Four");
        Path file = exportMadr().getFirst();
        decisions.delete(id);
        assertThat(exportMadr()).isEmpty();
        assertThat(file).content().contains("status: deprecated");
    }

    @Test
    void aFileThatLostASectionIsNamedAsEdited() throws IOException {
        golden("Indent?", "Four");
        Path file = exportMadr().getFirst();
        Files.writeString(file, Files.readString(file).replace("Context and Problem Statement", "Context"));

        assertThatThrownBy(this::exportMadr).hasMessageContaining(file + " was edited");
    }

    @Test
    void theFileOfAnEndedDecisionIsRewrittenOnlyOnce() throws IOException {
        DecisionId id = golden("Indent?", "Four");
        Path file = exportMadr().getFirst();
        decisions.delete(id);
        exportMadr();
        String checkedOut = Files.readString(file).replace("\n", "\r\n");
        Files.writeString(file, checkedOut);

        exportMadr();

        assertThat(Files.readString(file)).isEqualTo(checkedOut);
    }

    @Test
    void aSpoiltEntryOfTheBlockDoesNotCostTheOthers() {
        golden("Indent?", "Four");
        golden("Tabs?", "Never");
        Path file = repo.root().resolve("AGENTS.md");
        transfers.exportAgentsMd(file);
        repo.write("AGENTS.md", repo.read("AGENTS.md").replace("Four", ""));
        openProject();

        Transfers.Imported result = importing(file.toString());

        assertThat(result.skipped())
                .singleElement()
                .extracting(Transfers.Skipped::reason)
                .asString()
                .startsWith("line ");
        assertThat(all()).extracting(decision -> decision.statement().chosen()).containsExactly("Never");
    }

    private DecisionId golden(String question, String chosen) {
        return decisions.promote(decide(question, chosen)).decisionId();
    }

    private List<Path> exportMadr() {
        return transfers.exportMadr(repo.root().resolve("decisions"));
    }
}
