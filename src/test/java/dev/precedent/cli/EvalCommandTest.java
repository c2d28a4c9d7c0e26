package dev.precedent.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.precedent.engine.api.Decisions;
import dev.precedent.engine.api.Recaller;
import dev.precedent.model.DecisionId;
import dev.precedent.model.RunId;
import dev.precedent.testing.ScriptedAgents;
import dev.precedent.testing.ScriptedReply;
import dev.precedent.testing.TestApp;
import dev.precedent.testing.TestSuite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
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
        assertThat(trials(results, "caseId", "arm", "passed", "repeatedMistake", "lessonReached", "supersededReached"))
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
        assertThat(Files.readString(kept.resolve("held-out/corrected.none.txt")).replaceFirst("(?s)^.*?====", ""))
                .doesNotContain(TestSuite.RULE);
        assertThat(full)
                .contains(".card {\n  border-radius: $curve", "The shop looks calm")
                .doesNotContain("Postgres");

        assertThat(app.ollama.chats().toString()).doesNotContain(TestSuite.SECRET, "secret.sh", "$mine");
        assertThat(printed.err()).contains("amended, none: fail", "corrected, none: held out");
        assertThat(app.session().decisions().list(Decisions.Filter.ALL, 0, 10)).hasSize(1);
        assertThat(app.session().runs().list(0, 10)).isEmpty();
        assertThat(app.home.resolve("eval/scratch")).isEmptyDirectory();
    }

    @Test
    void anEvalThatWasStoppedGoesOnAndNeitherAFaultNorAStaleResultCounts() throws InterruptedException {
        app.ollama.answer(chat -> ScriptedAgents.isEdit(chat) && chat.text().contains(TestSuite.RULE)
                ? ScriptedReply.hangs()
                : TestSuite.obedient(app.agents).apply(chat));
        String[] eval = eval("--arms", "none,ceiling", "--reuse-replies", "--seed", "7");
        var stopped = new CompletableFuture<Printed>();
        Thread command = Thread.ofVirtual().start(() -> stopped.complete(shell.run(eval)));
        await().atMost(TestApp.PATIENCE).until(() -> app.editRequests().size() == 2 || stopped.isDone());
        command.interrupt();
        command.join();
        stopped.join().exitedWith(130);
        assertThat(app.home.resolve("eval/scratch")).isEmptyDirectory();
        assertThat(app.ollama.chats())
                .allMatch(chat -> chat.body().at("/options/seed").asInt() == 7);

        app.ollama.answer(_ -> ScriptedReply.status(500, "out of memory"));
        Printed faulted = shell.runJson(eval).exitedWith(3);
        assertThat(faulted.err()).contains("Going on from 1 earlier trial", "Not counted: amended, ceiling");
        assertThat(each(faulted.json().at("/results/trials"), "arm")).containsExactly("none");
        assertThat(faulted.json().at("/whole/cases").asInt()).isZero();

        suite.withCase(
                "amended",
                TestSuite.AMENDED.replace("grep -q curve", "grep -q radius").replace("d+px", "d+em"));
        int asked = app.ollama.chats().size();
        assertThat(shell.text(eval("--arms", "none", "--reuse-replies", "--seed", "7")))
                .containsPattern("Hidden checks pass +100% \\[21, 100] 1 of 1")
                .containsPattern("Seconds +0 timed");
        assertThat(app.ollama.chats()).hasSize(asked);

        assertThat(shell.run(eval("--arms", "none", "--reuse-replies", "--seed", "7", "--fresh"))
                        .exitedWith(3)
                        .err())
                .contains("out of memory");
    }

    @Test
    void validationNamesWhatIsWrongWithACaseOnceItsCommandsAreAllowed() {
        suite.withCase(
                        "lax",
                        TestSuite.CASE
                                .replace("grep -q curve", "grep -q padding")
                                .replace("d+px", "d+em"))
                .withCase("needy", TestSuite.CASE.replace("sh secret.sh", "cd . && no-such-program x"));

        assertThat(shell.refusal(2, "eval", suite.folder().toString())).contains("sh secret.sh", "--trust");
        assertThat(shell.refusal(2, eval("--cases", "lux*"))).contains("No case of Shop matches");
        assertThat(shell.refusal(3, eval("--cases", "needy"))).contains("no-such-program");
        assertThat(shell.run(eval("--validate")).exitedWith(1).out())
                .contains(
                        "lax: The untouched repository passes the hidden checks.",
                        "lax: `obvious` passes the hidden checks.",
                        "needy was skipped: Its checks need no-such-program",
                        "Valid: 1 of 3 cases.");

        suite.write("repos/shop/precedent.yaml", "confine: false\n");
        assertThat(shell.refusal(2, eval("--validate"))).contains("cannot loosen");
        assertThat(app.ollama.requests()).isEmpty();
    }

    @Test
    void reachShowsWhatRecallOffersAndKeepsHeldOutCasesToTheTotals() {
        suite.withCase("corrected", TestSuite.CORRECTED);

        assertThat(shell.text("eval", "--reach", suite.folder().toString()))
                .contains("amended (amended)  lesson offered")
                .containsPattern("similar +[\\d.]+ +Corners are rounded with the .legacy")
                .containsPattern("all +2 of 2 +0 of 1")
                .doesNotContain("corrected");
        assertThat(app.ollama.requests()).isEmpty();
    }

    @Test
    void aReplayHasTheFilesAndTheMemoryOfItsDayAndNothingLater() throws IOException {
        app.repo
                .write(".gitignore", "tools/\n")
                .write("tools/lint.sh", "true\n")
                .write("precedent.yaml", "checks: [sh tools/lint.sh]\nlink: [tools]\n")
                .commit("Lint");
        app.trust();
        app.repo.write(TestApp.BUTTON, TestApp.ORIGINAL.replace("$space", "$uncommitted"));
        assertThat(shell.refusal(2, "eval", "--replay")).contains("no run to replay");
        String task = "Give styles/button.scss rounded corners";
        RunId failed = app.run(task).summary().runId();
        shell.text("outcome", "last", "failed", "--note", TestSuite.RULE);
        shell.text("runs", "retry", "last");
        shell.text("outcome", "last", "worked");
        RunId worked = app.run(task + " too").summary().runId();
        shell.text("outcome", "last", "worked");
        DecisionId correction = app.session()
                .recaller()
                .recall(Recaller.Query.of(task))
                .follow()
                .getFirst()
                .item()
                .decisionId();
        app.session()
                .decisions()
                .edit(correction, new Decisions.Edit(null, "Rounded corners use $afterwards.", null, null));
        app.repo.write(TestApp.BUTTON, TestSuite.RIGHT).commit("Give the button rounded corners afterwards");
        int asked = app.ollama.chats().size();

        JsonNode results = shell.json("eval", "--replay", "--arms", "none,full").get("results");

        assertThat(trials(results, "caseId", "arm", "passed", "repeatedMistake"))
                .containsExactlyInAnyOrder(
                        failed.abbreviated() + " none false true",
                        failed.abbreviated() + " full false true",
                        worked.abbreviated() + " none false null",
                        worked.abbreviated() + " full true null");
        assertThat(app.ollama.chats().stream().skip(asked).toList().toString())
                .contains("$uncommitted")
                .doesNotContain("afterwards");
        assertThat(Files.readString(
                        Path.of(results.get("folder").asText(), "tuning", worked.abbreviated() + ".none.txt")))
                .contains("pass: sh tools/lint.sh", "FAIL: $NUMBERpx is forbidden");
        assertThat(app.session().runs().list(0, 10)).hasSize(3);
        assertThat(app.repo.root().resolve("tools/lint.sh")).exists();
    }

    private static Stream<String> trials(JsonNode results, String... fields) {
        return results.get("trials")
                .valueStream()
                .map(trial -> Stream.of(fields)
                        .map(field -> trial.get(field).asText())
                        .collect(joining(" ")));
    }

    private String[] eval(String... options) {
        return Stream.concat(Stream.of("eval", "--trust", suite.folder().toString()), Stream.of(options))
                .toArray(String[]::new);
    }
}
