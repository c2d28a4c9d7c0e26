package dev.precedent.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.precedent.engine.api.Decisions;
import dev.precedent.model.DecisionId;
import dev.precedent.testing.TestSuite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class EvalCommandTest extends CommandTest {
    private TestSuite suite;

    @BeforeEach
    void writeSuite() {
        suite = TestSuite.in(scratch.resolve("suite")).withCase("amended", TestSuite.AMENDED);
        app.ollama.answer(TestSuite.obedient(app.agents));
    }

    @Test
    void armsDifferOnlyInWhatTheyAreToldAndTheUsersKnowledgeStaysApart() throws IOException {
        suite.withCase("corrected", TestSuite.CORRECTED);
        String own = decide("How are a button's corners rounded?", "Rounded corners use $mine.");
        app.session().decisions().widen(new DecisionId(own), true);

        Printed printed = shell.in(scratch)
                .runJson(eval("--arms", "none,similar,full,ceiling"))
                .exitedWith(0);

        JsonNode results = printed.json().get("results");
        assertThat(results.get("trials")
                        .valueStream()
                        .map(trial -> Stream.of(
                                        "caseId",
                                        "arm",
                                        "passed",
                                        "repeatedMistake",
                                        "lessonReached",
                                        "supersededReached")
                                .map(field -> trial.get(field).asText())
                                .collect(joining(" "))))
                .containsExactlyInAnyOrder(
                        "amended none false true false false",
                        "amended similar true false true true",
                        "amended full true false true false",
                        "amended ceiling true false true false",
                        "corrected none false true false null",
                        "corrected similar true false true null",
                        "corrected full true false true null",
                        "corrected ceiling true false true null");
        Path kept = Path.of(results.get("folder").asText());
        String similar = Files.readString(kept.resolve("held-out/corrected.similar.txt"));
        String full = Files.readString(kept.resolve("held-out/corrected.full.txt"));
        assertThat(similar)
                .contains("Postgres", "pass: sh secret.sh")
                .doesNotContain(".card {\n  border-radius: $curve");
        assertThat(similar.substring(similar.indexOf("===="), similar.indexOf("==== implement")))
                .doesNotContain("$curve");
        assertThat(full)
                .contains(".card {\n  border-radius: $curve", "The shop looks calm")
                .doesNotContain("Postgres");

        assertThat(app.ollama.chats().toString()).doesNotContain(TestSuite.SECRET, "secret.sh", "$mine");
        assertThat(printed.err()).contains("amended, none: fail", "corrected, none: held out");
        assertThat(app.session().decisions().list(Decisions.Filter.ALL, 0, 10)).hasSize(1);
        assertThat(app.session().runs().list(0, 10)).isEmpty();
        assertThat(app.home.resolve("eval/scratch")).isEmptyDirectory();
    }

    private String[] eval(String... options) {
        return Stream.concat(Stream.of("eval", "--trust", suite.folder().toString()), Stream.of(options))
                .toArray(String[]::new);
    }
}
