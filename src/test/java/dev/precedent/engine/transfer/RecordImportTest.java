package dev.precedent.engine.transfer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.precedent.engine.api.Decisions;
import dev.precedent.engine.api.Transfers;
import dev.precedent.model.AgentId;
import dev.precedent.model.DecisionId;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.DecisionStatus;
import dev.precedent.model.knowledge.Guard;
import dev.precedent.model.knowledge.ReviewItem;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RecordImportTest extends WithTransfers {
    private static final String OLD = "docs/adr/0001-files.md";
    private static final String NEW = "docs/adr/0002-queues.md";

    @Test
    void anUnrelatedFileIsSkippedWithOneReason() {
        repo.write("notes.txt", "Buy milk.\nCall the bank.\n");
        assertThat(importing("notes.txt").skipped())
                .singleElement()
                .extracting(Transfers.Skipped::reason)
                .asString()
                .contains("neither a decision record");
    }

    @Test
    void importsAFolderAndSaysWhatItSkipped() {
        repo.write(OLD, record("Accepted", "We use files."))
                .write("docs/adr/README.md", "# Index")
                .write("docs/adr/0009-odd.md", new byte[] {0});
        Transfers.Imported result = importing("docs/adr");
        assertThat(result.imported()).isEqualTo(1);
        assertThat(result.skipped())
                .extracting(Transfers.Skipped::path)
                .containsExactly("docs/adr/0009-odd.md", "docs/adr/README.md");
        assertThat(withRef(OLD))
                .extracting(decision -> decision.statement().chosen(), Decision::status)
                .containsExactly("We use files.", DecisionStatus.ACTIVE);
    }

    @Test
    void aPathThatDoesNotExistImportsNothing() {
        repo.write(OLD, record("Accepted", "We use files."));
        assertThatThrownBy(() -> importing(OLD, "nowhere")).hasMessageContaining("nowhere does not exist");
        assertThat(all()).isEmpty();
    }

    @Test
    void theSameRecordByAnotherRouteOrWithOtherLineEndsIsUnchanged() {
        repo.write(OLD, record("Accepted", "We use\nfiles."));
        importing("docs");
        repo.write(OLD, "\uFEFF" + record("Accepted", "We use\nfiles.").replace("\n", "\r\n"));
        assertThat(importing("docs/adr/../adr", OLD)).isEqualTo(new Transfers.Imported(0, 1, 0, List.of()));
    }

    @Test
    void aChangedRecordKeepsItsEvidenceGoldenMarkAndAgent() {
        repo.write(OLD, record("Accepted", "We use files."));
        importing(OLD);
        DecisionId id = withRef(OLD).decisionId();
        worked(id);
        decisions.promote(id);
        decisions.reroute(id, new AgentId("state-agent"));
        repo.write(OLD, record("Accepted", "We use small files."));
        assertThat(importing(OLD).imported()).isEqualTo(1);
        assertThat(all())
                .singleElement()
                .extracting(
                        Decision::decisionId,
                        found -> found.statement().chosen(),
                        Decision::golden,
                        Decision::agent,
                        found -> found.evidence().successes())
                .containsExactly(id, "We use small files.", true, new AgentId("state-agent"), 1);
    }

    @Test
    void aPersonsEditStaysUntilTheRecordsTextChanges() {
        repo.write(OLD, record("Proposed", "We use files."));
        importing(OLD);
        decisions.edit(withRef(OLD).decisionId(), new Decisions.Edit(null, "Mine.", null, null));
        repo.write(OLD, record("Accepted", "We use files."));
        importing(OLD);
        assertThat(importing(OLD).unchanged()).isEqualTo(1);
        assertThat(withRef(OLD))
                .extracting(found -> found.statement().chosen(), Decision::status)
                .containsExactly("Mine.", DecisionStatus.ACTIVE);

        for (String chosen : List.of("We use rows.", "We use files.")) {
            repo.write(OLD, record("Accepted", chosen));
            importing(OLD);
            assertThat(withRef(OLD).statement().chosen()).isEqualTo(chosen);
        }
    }

    @Test
    void aMovedRecordKeepsItsDecision() {
        repo.write("old.md", record("Accepted", "We use files."));
        importing("old.md");
        DecisionId id = withRef("old.md").decisionId();
        repo.delete("old.md").write(OLD, record("Accepted", "We use files."));
        importing(OLD);
        assertThat(all())
                .containsExactly(withRef(OLD))
                .extracting(Decision::decisionId)
                .containsExactly(id);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Superseded by [Queues](0002-queues.md) | Accepted                      | true
            superseded by ADR-0002                 | Accepted                      | false
            Accepted                               | Accepted; supersedes ADR-0001 | true
            Accepted                               | Accepted; supersedes ADR-0001 | false
            """)
    void aSupersededRecordIsLinkedInEitherOrder(String oldStatus, String newStatus, boolean oldFirst) {
        repo.write(OLD, record(oldStatus, "We use files.")).write(NEW, record(newStatus, "We use queues."));
        importing(oldFirst ? OLD : NEW);
        importing(oldFirst ? NEW : OLD);
        assertThat(withRef(OLD).curation().supersededBy())
                .isEqualTo(withRef(NEW).decisionId());
        assertThat(withRef(NEW).status()).isEqualTo(DecisionStatus.ACTIVE);
        assertThat(importing("docs")).isEqualTo(new Transfers.Imported(0, 2, 0, List.of()));
    }

    @Test
    void anAcceptedSuccessorTakesTheGuardOver() {
        Guard guard = guardOld();

        repo.write(NEW, record("Accepted; supersedes ADR-0001", "We use queues."));
        importing("docs");

        assertThat(withRef(OLD).status()).isEqualTo(DecisionStatus.SUPERSEDED);
        assertThat(withRef(NEW).golden()).isTrue();
        assertThat(withRef(NEW).curation().guard()).matches(guard::saysSameAs);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Deprecated", "Superseded by ADR-0002", "Superseded by ADR-0009"})
    void withNoAcceptedSuccessorAGuardHoldsUntilAPersonRetiresIt(String status) {
        guardOld();

        repo.write(OLD, record(status, "We use files.")).write(NEW, record("Proposed", "We use queues."));
        importing("docs");
        importing("docs");

        assertThat(withRef(OLD).status()).isEqualTo(DecisionStatus.ACTIVE);
        assertThat(withRef(NEW).golden()).isFalse();
        assertThat(reviews.open()).map(ReviewItem::kind).containsExactly(ReviewItem.Kind.ENDED_BY_IMPORT);
        reviews.accept(reviews.open().getFirst().reviewId());
        assertThat(withRef(OLD).status()).isEqualTo(DecisionStatus.RETIRED);
    }

    private Guard guardOld() {
        var guard = new Guard("*.js", Guard.Kind.FORBIDDEN, "sqlite");
        repo.write(OLD, record("Accepted", "We use files."));
        importing(OLD);
        decisions.promote(withRef(OLD).decisionId());
        decisions.guard(withRef(OLD).decisionId(), guard);
        return guard;
    }

    @Test
    void aProposalReplacesNothing() {
        repo.write(OLD, record("Accepted", "We use files."))
                .write(NEW, record("Proposed; supersedes ADR-0001", "We use queues."));
        importing("docs");
        assertThat(withRef(OLD).status()).isEqualTo(DecisionStatus.ACTIVE);
    }

    @Test
    void recordsThatNameEachOtherMakeNoCycle() {
        repo.write(OLD, record("Superseded by ADR-2", "We use files."))
                .write(NEW, record("Superseded by ADR-1", "We use queues."));
        importing("docs");
        assertThat(all())
                .filteredOn(found -> found.curation().supersededBy() != null)
                .hasSize(1);
    }

    private static String record(String status, String decision) {
        return "# Storage\n\n## Status\n\n%s\n\n## Decision\n\n%s\n".formatted(status, decision);
    }
}
