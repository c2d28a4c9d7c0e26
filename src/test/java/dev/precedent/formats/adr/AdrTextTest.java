package dev.precedent.formats.adr;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.model.knowledge.DecisionStatus;
import dev.precedent.model.knowledge.Statement;
import dev.precedent.testing.TestRepo;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AdrTextTest {
    private static final String DECISION = "\n\n## Decision\n\nWe use queues.\n";

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
            Accepted => ACTIVE
            *Accepté* => ACTIVE
            APPROVED (2024-01-02) => ACTIVE
            accepted; supersedes ADR-0004 => ACTIVE
            Accepted. Supersedes [Draft storage](0001-draft.md) => ACTIVE
            Accepted, partly superseded by ADR-0009 => ACTIVE
            Proposed -> Accepted => ACTIVE
            ~~Proposed~~ Accepted => ACTIVE
            Draft => PROPOSED
            Pending approval => PROPOSED
            Not yet accepted => PROPOSED
            Anybody knows => PROPOSED
            Accepted on 2020-01-01, deprecated on 2022-01-01 => RETIRED
            Accepted, deprecated calls remain => ACTIVE
            Rejected => RETIRED
            Not accepted => RETIRED
            Déprécié => RETIRED
            Superceded by [2. Topics](0002-topics.md) => SUPERSEDED
            Accepted, then superseded by ADR-0009 => SUPERSEDED
            Remplacé par ADR 12 => SUPERSEDED
            """)
    void mapsTheStatusesThatPeopleWrite(String stated, DecisionStatus expected) {
        assertThat(adr("# Queues\n\n## Status\n\n" + stated + DECISION).status())
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "---\nstatus: \"rejected\" # for now\n---\n# Queues",
                "# Queues\n\n* Status: rejected\n* Date: 2024-01-02",
                "# Queues\n\n**Date:** 2024-01-02 | **Status:** Rejected",
                "# Queues\n\n| | |\n|-|-|\n| Status | Rejected |\n| Superseded by: | N/A |",
                "# Queues\n\n| Status | Rejected |\n|-|-|\n| Date | today |",
                "# Queues\n\n| Status | Date |\n|-|-|\n| Rejected | today |",
                "# Queues\n\n## Status: Rejected",
                "Queues\n======\n\nSTATUT\n------\n\nRejeté"
            })
    void findsTheStatusWhereverItStands(String top) {
        AdrText adr = adr(top + DECISION);
        assertThat(adr.status()).isEqualTo(DecisionStatus.RETIRED);
        assertThat(adr.statement()).isEqualTo(new Statement("Queues", "We use queues.", ""));
    }

    @Test
    void aStatusInCodeOrProseIsNotTheRecords() {
        String text =
                "# Queues\n\n```\nStatus: rejected\n```\n\n## Context\n\nAMQP 0.9 was superseded by 1.0." + DECISION;
        assertThat(adr(text).status()).isEqualTo(DecisionStatus.ACTIVE);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '~', textBlock = """
            Chosen option: "Kafka", because RabbitMQ is slower. => Kafka
            Chosen option: "Kafka," because it is there => Kafka
            **Chosen option:** **Kafka**. => Kafka
            Chosen option: "Kafka, because we can", because it is there => Kafka, because we can
            Chosen option: Option 2, because it is there => Option 2: Kafka
            Option retenue : « Kafka », car il est là => Kafka
            """)
    void choosesTheOutcomeAndNeverARejectedOption(String outcome, String chosen) {
        String options =
                "# Queues\n\n## Considered Options\n\n* Option 1: RabbitMQ\n* Option 2: Kafka\n\n## Decision Outcome\n\n";
        assertThat(adr(options + outcome).statement().chosen()).isEqualTo(chosen);
    }

    @Test
    void leavesOutTheOptionsThatADecisionGoesThrough() {
        Statement statement = adr("""
                # Queues

                ## Decision

                We considered two options:

                1. RabbitMQ, which we decided against.
                2. Kafka.

                We chose Kafka for its replay.

                ### Rejected alternatives

                Polling.
                """).statement();
        assertThat(statement.chosen()).isEqualTo("We chose Kafka for its replay.");
        assertThat(statement.reasoning()).contains("RabbitMQ");
    }

    @Test
    void aNumberedRecordMayStateItsDecisionStraightUnderTheTitle() {
        String text = "# Queues\n\nDate: 2024-01-02\n\nWe use queues.\n\n## Considered options\n\nPolling, rejected.";
        assertThat(adr(text).statement().chosen()).isEqualTo("We use queues.");
    }

    @Test
    void readsBoldLinesAsHeadings() {
        AdrText adr = adr("# Queues\n\n**Status**\nProposed\n\n**Decision**\n\nWe use queues.");
        assertThat(adr.status()).isEqualTo(DecisionStatus.PROPOSED);
        assertThat(adr.statement().chosen()).isEqualTo("We use queues.");
    }

    @Test
    void movesTheEndOfALongOutcomeToTheReasoning() {
        Statement statement = adr("# Queues" + DECISION + "\nMore detail follows here.\n".repeat(100)
                        + "\nThe last word.")
                .statement();
        assertThat(statement.chosen()).startsWith("We use queues.").doesNotContain("last word");
        assertThat(statement.reasoning()).endsWith("The last word.");
    }

    @Test
    void skipsTemplatesAndIndexesWithTheReason() {
        assertThat(new AdrText("ADR-0000-template.md", "# Ours" + DECISION)
                        .whyNot()
                        .orElseThrow())
                .contains("template");
        assertThat(adr("# {short title}" + DECISION).whyNot().orElseThrow()).contains("template");
        assertThat(new AdrText("README.md", "# Decisions\n\n* [One](1.md)")
                        .whyNot()
                        .orElseThrow())
                .contains("index");
        assertThat(new AdrText("notes.md", "# Notes\n\nSome.").whyNot().orElseThrow())
                .contains("no decision");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "#\u00A0Use\u00A0queues\n\n##\u00A0Status\n\u00A0\nRejected\n\n##\u202FDecision\n\nWe use\u00A0queues.",
                "---\nstatus:\u00A0rejected\ntitle:\u00A0Use queues\n---\u00A0" + DECISION,
                "#Use queues\n\n##Status\nRejected\n\n##Decision\nWe use queues."
            })
    void aNoBreakSpaceOrAMissingOneChangesNothing(String text) {
        assertThat(adr(text).statement())
                .extracting(Statement::question, Statement::chosen)
                .containsExactly("Use queues", "We use queues.");
        assertThat(adr(text).status()).isEqualTo(DecisionStatus.RETIRED);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Use queues.\n\nRejected alternatives:\n\n- Use files\n- Use files on a share",
                "Use queues.\n\n**Alternatives considered**\n\nUse files.",
                "**Rejected**: queues are too costly.",
                "- Chosen: queues\n- Rejected: files",
                "### Use files (rejected)\n\nSlow.\n\n### Use queues (chosen)\n\nFast.",
                "Chosen option \"queues\" because files are slow.",
                "Option 2\n\n## Options\n\n- Option 1: files\n- Option 2: queues"
            })
    void whatWasTurnedDownIsNoPartOfTheChoice(String outcome) {
        assertThat(adr("# Jobs\n\n## Decision\n\n" + outcome).statement().chosen())
                .contains("queues")
                .doesNotContain("files");
    }

    @Test
    void theProblemIsNotTakenForAnOutcomeThatIsStillEmpty() {
        assertThat(adr("# Jobs\n\nWe must choose files or queues.\n\n## Decision Outcome\n")
                        .whyNot())
                .hasValueSatisfying(reason -> assertThat(reason).contains("no decision"));
    }

    @Test
    void keepsRecordsThatOnlyLookLikeTemplatesOrIndexes() {
        assertThat(new AdrText("0007-email-template.md", "# [Mail]" + DECISION).whyNot())
                .isEmpty();
        assertThat(new AdrText("index.md", "# Queues\n\nStatus: accepted" + DECISION).whyNot())
                .isEmpty();
    }

    @Test
    void findsTheFoldersThatHoldRecords(@TempDir Path root) {
        var repo = TestRepo.in(root)
                .write("docs/adr/queues.md", "# Queues" + DECISION)
                .write("docs/adr/old/0001-files.md", "# Files" + DECISION)
                .write("design/0001-queues.md", "# Queues" + DECISION)
                .write("blog/2024-01-02-hello.md", "# Hello\n\n## Summary\n\nWe launched.")
                .write("web/decisions/README.md", "# Decisions")
                .commit("Start");
        assertThat(AdrFolders.among(root, repo.git("ls-files").lines().toList()))
                .containsExactly("design", "docs/adr");
    }

    private static AdrText adr(String text) {
        return new AdrText("0003-queues.md", text);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "## Status\n\nAccepted\n\nSuperseded approaches are listed below.",
                "## Status\n\nAccepted. The old poller is\nsuperseded by the queue.",
                "## Status\n\nAccepted\n\nThe polling design is\nsuperseded by this record's queue.",
                "## Status\n\nAccepted\nThe cron job was\nsuperseded long ago, and is\ndeprecated.",
                "## Status\n\nAccepted\n\nThe poller (ADR-0002) is\nsuperseded by the queue.",
                "**Status:** Accepted\n\nIt builds on the poller, which was\nsuperseded by ADR-0007 last year."
            })
    void proseBelowAStatusDoesNotChangeIt(String top) {
        assertThat(adr("# Queues\n\n" + top + DECISION).status()).isEqualTo(DecisionStatus.ACTIVE);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Superseded by ADR-0009",
                "superseded",
                "Update 2024: superseded by the Kafka design.",
                "\nThis decision has been\nsuperseded by [ADR-0009](0009-x.md).",
                "It was superseded by ADR-0009."
            })
    void aLaterLineOfTheStatusStillCounts(String later) {
        assertThat(adr("# Queues\n\n## Status\n\nAccepted\n" + later + DECISION).status())
                .isEqualTo(DecisionStatus.SUPERSEDED);
    }
}
