package dev.precedent.engine.transfer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.precedent.engine.api.Decisions;
import dev.precedent.engine.api.Transfers;
import dev.precedent.model.AgentId;
import dev.precedent.model.DecisionId;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.DecisionStatus;
import dev.precedent.model.knowledge.Guard;
import java.io.StringWriter;
import java.util.List;
import org.junit.jupiter.api.Test;

class JsonLinesTransferTest extends WithTransfers {
    @Test
    void aBadRowIsReportedWithItsLineAndTheRestAreKept() {
        repo.write("rows.jsonl", """
                \uFEFF{"Question": "Tabs?", "chosen": "No", "agent": "API-agent", "golden": true, "ref": 12}\r

                {"question": "Cut
                {"question": "Empty?"}
                {"question": "Who?", "chosen": "Nobody", "agent": "nobody"}
                {"question": "Guard?", "chosen": "Bad", "guard": {"glob": "*", "kind": "forbidden", "pattern": "("}}
                [1]
                {"question": "Café?", "chosen": "Oui"}
                """);
        Transfers.Imported result = importing("rows.jsonl");
        assertThat(result.imported()).isEqualTo(2);
        assertThat(result.skipped())
                .extracting(skipped -> skipped.reason().substring(0, 7))
                .containsExactlyInAnyOrder("line 3:", "line 4:", "line 5:", "line 6:", "line 7:");
        assertThat(withRef("12"))
                .extracting(Decision::agent, Decision::golden)
                .containsExactly(new AgentId("api-agent"), true);
        assertThat(all()).extracting(found -> found.statement().question()).contains("Café?");
    }

    @Test
    void aJsonArrayGetsOneMessageThatSaysSo() {
        repo.write("rows.json", "[\n  {\"question\": \"Tabs?\", \"chosen\": \"No\"}\n]\n");
        assertThat(importing("rows.json").skipped())
                .singleElement()
                .extracting(Transfers.Skipped::reason)
                .asString()
                .contains("JSON array");
    }

    @Test
    void importingTwiceAddsNothingAndEachRefKeepsItsOwnDecision() {
        repo.write("rows.jsonl", """
                {"question": "Tabs?", "chosen": "No", "ref": "a"}
                {"question": "Tabs?", "chosen": "No", "ref": "b"}
                {"question": "TABS?", "chosen": "no", "ref": "b"}
                {"question": "Semicolons?", "chosen": "Yes", "ref": "b"}
                """);
        assertThat(importing("rows.jsonl")).isEqualTo(new Transfers.Imported(3, 1, 0, List.of()));
        assertThat(importing("rows.jsonl")).isEqualTo(new Transfers.Imported(0, 4, 0, List.of()));
        assertThat(all()).extracting(found -> found.origin().source().ref()).containsExactlyInAnyOrder("a", "b", "b");
    }

    @Test
    void anOldExportUndoesNothing() {
        DecisionId deleted = decide("Tabs?", "Yes");
        DecisionId superseded = decide("Indent?", "Two");
        DecisionId edited = decide("Quotes?", "Single");
        repo.write("all.jsonl", exported());
        decisions.delete(deleted);
        decisions.supersede(superseded, decide("Indent?", "Four"));
        decisions.edit(edited, new Decisions.Edit(null, "Double", null, null));
        List<Decision> before = all();
        assertThat(importing("all.jsonl")).isEqualTo(new Transfers.Imported(0, 3, 0, List.of()));
        assertThat(all()).isEqualTo(before);
    }

    @Test
    void anotherProjectGetsStatusesLinksAndGuardsUnderIdsOfItsOwn() {
        var guard = new Guard("*.py", Guard.Kind.FORBIDDEN, "\\t");
        DecisionId four = decisions.promote(decide("Indent?", "Four")).decisionId();
        decisions.guard(four, guard);
        decisions.supersede(decide("Indent?", "Two"), four);
        decisions.delete(decide("Tabs?", "Yes"));
        String rows = exported();

        openProject();
        repo.write("all.jsonl", rows);
        assertThat(importing("all.jsonl").imported()).isEqualTo(3);
        assertThat(importing("all.jsonl").unchanged()).isEqualTo(3);
        DecisionId successor = all().stream()
                .filter(Decision::golden)
                .findFirst()
                .orElseThrow()
                .decisionId();
        assertThat(all())
                .extracting(
                        found -> found.statement().chosen(),
                        Decision::status,
                        found -> found.curation().supersededBy(),
                        found -> found.curation().guard())
                .containsExactlyInAnyOrder(
                        tuple("Four", DecisionStatus.ACTIVE, null, guard),
                        tuple("Two", DecisionStatus.SUPERSEDED, successor, null),
                        tuple("Yes", DecisionStatus.RETIRED, null, null));
    }

    private String exported() {
        var out = new StringWriter();
        transfers.exportJsonLines(out);
        return out.toString();
    }
}
